import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { collect, keywords, keywordsOfEach, summarize, summarizeEach, summarizeGroups, topics } from '../src/index.js';

const textsOf = (items: { text: string }[]) => items.map(({ text }) => text);

const POSTS = ['tide gates', 'grey seals', 'fish market', 'pilot launch', 'sea wall'].map(
  (subject, at) =>
    `The Harbour Trust is glad to publish newsletter ${at} for its members. Work on the ${subject} began. ` +
    `${['Rain slowed', 'Anglers fear', 'A grant pays for', 'Pupils drew', 'Storms tested'][at]} the ${subject}.`,
);

describe('against a collection', () => {
  it.each(['learned', 'rake', 'ensemble'] as const)('sinks what the posts share, with %s', (method) => {
    const options = { method, top: 2 };
    const tags = keywordsOfEach(POSTS, options);
    expect(textsOf(tags.flat()).join()).not.toMatch(/Harbour|newsletter/);
    const collection = collect(POSTS, options);
    expect(POSTS.map((post) => keywords(post, { ...options, collection }))).toEqual(tags);
  });

  it.each(['learned', 'lead', 'textrank'] as const)('sinks a stock sentence, with %s', (method) => {
    const summaries = summarizeEach(POSTS, { method, sentences: 1 });
    expect(textsOf(summaries.flat()).join()).not.toContain('Harbour');
    expect(summarize(POSTS[0], { method, sentences: 1, collection: collect(POSTS) })).toEqual(summaries[0]);
  });

  it("leaves the caller's counts as they were", () => {
    const collection = collect(POSTS);
    expect(collect(POSTS, { collection }).documents).toBe(10);
    expect(collection.documents).toBe(5);
  });

  it("keeps the list's spelling of a tag", () => {
    const options = { method: 'textrank', window: 3, tags: ['Tide Gate'], collection: collect(POSTS) } as const;
    expect(textsOf(keywords(POSTS[0], options))).toEqual(['Tide Gate']);
  });

  it.each([{ collection: {} }, { tags: 'a' }, { tags: ['a'], top: -5 }, { tags: ['a'], topp: 1 }])(
    'refuses %j',
    (options) => {
      expect(() => keywords('a', options as never)).toThrow(expect.objectContaining({ code: 'INVALID_OPTION' }));
    },
  );
});

const TICKETS = Object.entries({
  login: [
    "I can't log in.",
    "Help, I can't log in today",
    "Since the update I can't log in to the app",
    'Forgot my password',
  ],
  payment: [
    'My top up failed.',
    'The top-up failed again!',
    'My top up failed, why?',
    'I opened the app and my top up failed',
  ],
  printer: [
    'My printer is not working.',
    'The printer is not working in the app',
    'Our printer is not working',
    'Paper jam',
  ],
}).flatMap(([team, texts]) => texts.map((text, at) => ({ id: `${team}-${at}`, team, text })));

describe('topics', () => {
  const grouped = topics(TICKETS, { groupBy: 'team' });

  it('gives each group its complaint, whole, with a count and an example', () => {
    expect(
      grouped.map(({ group, documents, topics: [best] }) => [group, documents, best.text, best.documents]),
    ).toEqual([
      ['login', 4, "can't log in", 3],
      ['payment', 4, 'top up failed', 4],
      ['printer', 4, 'printer is not working', 3],
    ]);
    for (const {
      group,
      topics: [{ example }],
    } of grouped)
      expect(TICKETS).toContainEqual({ ...example, team: group });
  });

  it('leaves out what all groups say, and parts of a phrase that it has given', () => {
    const all = textsOf(grouped.flatMap((group) => group.topics));
    for (const phrase of ['app', 'top', 'top up', 'log in', 'working']) expect(all).not.toContain(phrase);
  });

  it('never drops a negation', () => {
    const texts = [
      "Why isn't my printer working?",
      "Why isn't the printer working now?",
      "So why isn't our printer working?",
    ];
    expect(textsOf(topics(texts)[0].topics).join()).not.toContain('working');
  });

  it('keeps both words of a French negation', () => {
    const texts = ['Ma carte ne fonctionne pas.', 'Depuis hier la carte ne fonctionne pas du tout.'];
    const [{ topics: found }] = topics([...texts, 'Merci pour tout.', 'Quel beau magasin !'], { language: 'fr' });
    expect(textsOf(found)).toEqual(['carte ne fonctionne pas']);
  });

  it('is the same in any order of rows', () => {
    const shuffled = fc.shuffledSubarray(TICKETS, { minLength: TICKETS.length });
    fc.assert(
      fc.property(shuffled, (rows) => void expect(topics(rows, { groupBy: 'team' })).toEqual(grouped)),
      { seed: 1, numRuns: 10 },
    );
  });

  it('reads each text in its own language', () => {
    const french = [
      'Le marché couvert est fermé depuis la tempête.',
      'Nous avons visité les marchés couverts de la ville.',
    ];
    const [{ topics: found }] = topics([...french, ...textsOf(TICKETS)]);
    expect(found).toContainEqual(
      expect.objectContaining({ text: expect.stringMatching(/^marchés? couverts?$/), documents: 2 }),
    );
    expect(textsOf(found)).toContain('top up failed');
  });

  it('gives one result for any texts, whose examples hold their phrases', () => {
    const property = fc.property(
      fc.array(fc.oneof(fc.string(), fc.lorem({ mode: 'sentences' })), { maxLength: 6 }),
      (texts) => {
        const [result, ...others] = topics(texts, { language: 'en' });
        expect([result.documents, others, 'group' in result]).toEqual([texts.length, [], false]);
        for (const { example, documents } of result.topics) {
          expect(example.text).toBe(texts[example.id as number]);
          expect(documents).toBeLessThanOrEqual(texts.length);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('counts exactly when it chooses from a sample', () => {
    const padding = ' '.repeat(4000);
    const rows = Array.from({ length: 2000 }, (_, at) => ({
      ...TICKETS[at % 8],
      text: TICKETS[at % 8].text + padding,
    }));
    const found = topics(rows, { groupBy: 'team', language: 'en' });
    expect(found.map(({ documents }) => documents)).toEqual([1000, 1000]);
    expect(found[1].topics[0]).toMatchObject({ documents: 1000 });
  });

  it('lists the fields of a record that lacks the group', () => {
    expect(() => topics(TICKETS, { groupBy: 'stars' })).toThrow(/no field "stars".*"id", "team", "text"/);
  });
});

it('summarizes each group, and names each sentence by its own id', () => {
  const records = [
    { id: { page: 1 }, stars: 10, text: 'The kettle boils fast.' },
    { id: 7, stars: ' 2', text: 'The lid leaks.' },
    { id: 8, stars: 2, text: 'The lid leaks.' },
  ];
  expect(summarizeGroups(records, { groupBy: 'stars' })).toMatchObject([
    { group: '2', sentences: [{ id: 7, text: 'The lid leaks.' }] },
    { group: 10, sentences: [{ id: { page: 1 }, start: 0, end: 22 }] },
  ]);
});
