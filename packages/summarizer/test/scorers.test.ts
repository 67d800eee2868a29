import { german } from '@keygist/languages/de';
import { spanish } from '@keygist/languages/es';
import { topicCentrality } from '@keygist/topic-centrality';
import { describe, expect, test, vi } from 'vitest';
import { keywordScorer, lead, learnedScorer, lexRank, type Scorer, summarize } from '../src/index.js';
import { REPORT, textsOf } from './texts.js';

const scoresOf = (text: string, scorer: Scorer) => summarize(text, { scorer, ratio: 1 }).map(({ score }) => score);

test('lead keeps headings, and skips nothing to fill its words', () => {
  expect(textsOf(`Trams\n\n${REPORT.join(' ')}`, { scorer: lead, sentences: 2 })).toEqual(['Trams', REPORT[0]]);
  expect(textsOf(REPORT.join(' '), { scorer: lead, words: 27 })).toEqual([REPORT[0]]);
});

test("keywordScorer sums the keywords' weights", () => {
  const story =
    'Sita is wife of Rama. Sita accompanied Rama to the forest. Ravana abducted Sita from Rama. Rama killed Ravana and rescued Sita.';
  // Sita and Rama weigh 2 each, and Ravana, killed and rescued 1. By degree: 4, 4, 2, 1 and 1.
  expect(scoresOf(story, keywordScorer(topicCentrality))).toEqual([4, 4, 5, 7]);
  expect(scoresOf(story, keywordScorer(topicCentrality.with({ weighting: 'degree' })))).toEqual([8, 8, 10, 12]);
  expect(() => keywordScorer('rake' as never)).toThrow(expect.objectContaining({ code: 'INVALID_OPTION' }));
});

test('keywordScorer favours the earlier of two like sentences in a long text, unless it is literal', () => {
  const text = 'Owls hunt mice. Owls nest in barns. Mice hide in barns.\n\n'.repeat(100);
  const [weighed, literal] = [false, true].map((literal) => {
    const scorer = keywordScorer(topicCentrality.with({ literal }));
    const score = vi.spyOn(scorer, 'score');
    summarize(text, { scorer });
    return score.mock.results[0].value.scores;
  });
  // Sentence 150 of 300 is divided by 1 + 3 × 0.5.
  expect(weighed[0] / weighed[150]).toBeCloseTo(2.5);
  expect(literal[0] / literal[150]).toBe(1);
});

test('lexRank gives the ranks of the cosine graph', () => {
  // The middle sentence has a cosine c of 1/√2 with each of the others, and every sentence 1 with itself.
  const c = Math.SQRT1_2;
  const inward = (0.85 * c) / (1 + c);
  // middle = 0.15 + inward × (3 - middle) + 0.85 × middle / (1 + 2c)
  const middle = (0.15 + 3 * inward) / (1 + inward - 0.85 / (1 + 2 * c));
  const scores = scoresOf('Owls. Owls and mice. Mice.', lexRank);
  [(3 - middle) / 2, middle, (3 - middle) / 2].forEach((rank, at) => expect(scores[at]).toBeCloseTo(rank, 2));
});

describe('learnedScorer', () => {
  test('finds the news in a report', () => {
    expect(textsOf(REPORT.join(' '), { sentences: 1 })).toEqual([REPORT[0]]);
    expect(textsOf(REPORT.join(' '))).not.toContain(REPORT[6]);
  });

  test('finds the contribution in an abstract with a title', () => {
    const claim = 'In this paper we propose a cheap sensor that finds leaks in water pipes from their sound.';
    const text = [
      'Urban water networks lose a large share of their supply before it reaches a tap.',
      'Existing approaches rely on manual surveys, which are slow and expensive at scale.',
      claim,
      'Experiments over two winters show that the method outperforms a strong baseline.',
    ].join(' ');
    expect(textsOf({ title: 'Finding leaks by sound', text }, { sentences: 1 })).toEqual([claim]);
  });

  test.each([1, 2, 3, 4, 5, 6, 7])(
    'takes "It" and "But" only after their sentences, in a summary of %i',
    (sentences) => {
      const found = textsOf(REPORT.join(' '), { sentences });
      for (const at of [2, 4]) expect(found.includes(REPORT[at]) && !found.includes(REPORT[at - 1])).toBe(false);
    },
  );

  test.each([
    'City council votes to build a harbour tram line',
    'Figure 2: The tram line between the harbour and the university.',
    'Photo: The city council votes on the tram line.',
    'Tram line | harbour | university | 90 million euros.',
    'Tram 12.5 90 4.2 (3.1) 77 18.0 harbour 5 41.',
  ])('passes over %j', (line) => {
    expect(textsOf(`${line}\n\n${REPORT.join(' ')}`, { sentences: 8 })).toEqual(REPORT);
  });

  test('brings the sentence that says who "She" is', () => {
    const who = 'A retired teacher had other plans.';
    const key = 'She bought the old ferry and now runs the ferry across the harbour for the island school.';
    const text = `Fog lay on the water. Nobody stirred. ${who} ${key} The island school needs the ferry to cross the harbour. Tea is at four.`;
    expect(textsOf(text)).toEqual(expect.arrayContaining([who, key]));
  });

  test.each([
    'Hello to all the friends of the city council and the harbour tram line!',
    'We would like to thank the city council for the tram line between the harbour and the university.',
    "Hey it's Ann, and the city council has voted for the harbour tram line.",
    'In this section we describe the tram line between the harbour and the university.',
    'I think we can move on to the tram line between the harbour and the university.',
    'You are subscribed to news of the city council and the harbour tram line.',
    'The city council gave **these reasons for a tram line between the harbour and the university:**',
    'Table 2 shows the cost of the tram line between the harbour and the university.',
    'The city council gave these reasons for a tram line between the harbour and the university:',
  ])('leaves out %j', (idle) => {
    expect(textsOf(`${idle}\n\n${REPORT.join(' ')}`, { sentences: 8 })).toEqual(REPORT);
  });

  test.each([
    'Thanksgiving crowds filled the harbour and the university.',
    'The tram line will open early, thanks largely to the city council.',
    'Thanks to the tram line, the harbour will be ten minutes from the university.',
    'It is my pleasure to announce a tram line between the harbour and the university.',
    'My name is Ann Lee and I am writing about the tram line at the harbour.',
    'We must move on from buses to a tram line at the harbour.',
    'Welcome signs will stand along the tram line at the harbour.',
    'The city council is pleased to welcome a new head of the tram line.',
  ])('does not take %j for a courtesy', (sentence) => {
    expect(textsOf(`${sentence} ${REPORT.join(' ')} Tea is at four.`, { sentences: 9 })).toContain(sentence);
  });

  test('passes over a quotation on the way to who "She" is', () => {
    const who = 'A retired teacher had other plans.';
    const key = 'She bought the old ferry and now runs the ferry across the harbour for the island school.';
    const text = `Fog lay on the water. Nobody stirred. ${who} "Not on my watch." ${key} The island school needs the ferry to cross the harbour.`;
    expect(textsOf(text)).toEqual(expect.arrayContaining([who, key]));
  });

  test('passes over a long title that the text repeats', () => {
    const title =
      'Remarks by the Mayor on the Vote of the City Council to Build a Tram Line between the Harbour and the University';
    expect(textsOf({ title, text: `${title}\n\n${REPORT.join(' ')}` }, { sentences: 8 })).toEqual(REPORT);
  });

  test.each([
    'Um we will um build the tram line uh to the harbour.',
    'We will build the tra tram line to the har harbour.',
    'We will we will build the tram line to the to the harbour.',
    'We will, you know, sort of build the tram line, I mean, to the harbour.',
    'The tram line to the harbour.',
  ])('marks down the turn %j, and not a fluent one', (rough) => {
    const shareKept = (said: string) => {
      const turns = [...REPORT.slice(1, 4), said, ...REPORT.slice(4)];
      const text = turns.map((turn, at) => `${at % 2 ? 'Tom Berg' : 'Ann Lee'}: ${turn}`).join('\n');
      let kept = NaN;
      const score: Scorer['score'] = (sentences, context) => {
        const scoring = learnedScorer.score(sentences, context);
        kept = scoring.rescore(3) / scoring.scores[3];
        return scoring;
      };
      summarize(text, { scorer: { name: 'watched', score } });
      return kept;
    };
    expect(shareKept('We will build the tram line to the harbour.')).toBeCloseTo(1, 6);
    expect(shareKept(rough)).toBeLessThan(0.99);
  });

  test('names the speaker beside the text', () => {
    const turns = REPORT.map((text, at) => ({ speaker: at % 2 ? 'Tom Berg' : 'Ann Lee', text }));
    const summary = summarize(turns.map(({ speaker, text }) => `${speaker}: ${text}`).join('\n'));
    expect(summary).toHaveLength(3);
    for (const { speaker, text } of summary) expect(turns).toContainEqual({ speaker, text });
    expect(summarize(REPORT.join(' '))[0]).not.toHaveProperty('speaker');
  });

  test.each([
    [
      german,
      'Nebel lag auf dem Wasser. Eine alte Lehrerin hatte andere Pläne.',
      'Sie kaufte die Fähre und fährt mit der Fähre jeden Morgen die Kinder der Insel zur Schule.',
      'Die Schule braucht die Fähre für die Kinder der Insel. Um vier gibt es Tee.',
    ],
    [
      spanish,
      'La niebla cubría el agua. Una maestra jubilada tenía otros planes.',
      'Ella compró el barco y lleva en el barco a los niños de la isla a la escuela.',
      'La escuela necesita el barco para los niños de la isla. El té se sirve a las cuatro.',
    ],
  ])('does so in other languages too (%#)', (language, before, key, after) => {
    const found = textsOf(`${before} ${key} ${after}`, { language });
    expect(found[found.indexOf(key) - 1]).toBe(before.split('. ')[1]);
  });

  test('draws on the sections of a long text', () => {
    const intro = Array.from(
      { length: 12 },
      (_, at) => `The ferry survey asked ferry passengers about the ferry on day ${at + 1}.`,
    );
    const sections = ['fares', 'cabins', 'meals', 'delays'].map((topic) => {
      const lines = Array.from(
        { length: 9 },
        (_, at) => `Some people on deck ${at + 1} wrote to us about the ${topic} in May.`,
      );
      return `The ${topic}\n\n${lines.join(' ')}`;
    });
    const text = [intro.join(' '), ...sections].join('\n\n');
    const found = textsOf({ title: 'The ferry survey', text }, { sentences: 5 });
    expect(found.map((sentence) => /survey|fares|cabins|meals|delays/.exec(sentence)?.[0])).toEqual([
      'survey',
      'fares',
      'cabins',
      'meals',
      'delays',
    ]);
  });

  const MANUAL = ['Install', 'Options', 'Tables', 'Exit codes', 'Files', 'Bugs']
    .map((heading, at) => `${heading}\n\nThe table option number ${at} makes each table column of the report wider.`)
    .join('\n\n');

  test.each([
    ['', 'draws charts from the tides of any harbour'],
    ['Ann Lee, 4 May 2020\n\n', 'tidewatch is a small program for sailors and for anglers.'],
  ])('says what a manual is about, after %j', (front, introduction) => {
    const text = `${front}${introduction}\n\n${MANUAL}`;
    expect(textsOf({ title: 'tidewatch', text }, { sentences: 1 })).toEqual([introduction]);
  });

  test('says what the thing in a short title is', () => {
    const definition = 'A weir is a low barrier across a river.';
    const text = `${definition} Water flows over the top of the wall and falls into a pool. We show a new way in which fish pass the wall, the water and the pool.`;
    expect(textsOf({ title: 'Weir', text: `${text} ${REPORT.join(' ')}` }, { sentences: 1 })).toEqual([definition]);
  });

  test.each([
    ['The ferry will not sail on Friday.', 'The new engine has a cracked pump. A bus leaves the pier at nine.'],
    ['Our bakery opens a second shop in May.', 'The new shop has six tables. Bread will still be baked in Mill Lane.'],
  ])('takes the point of a short note: %j', (point, rest) => {
    expect(textsOf(`${point} ${rest}`, { sentences: 1 })).toEqual([point]);
  });

  test.each([
    'Ann Lee, left, and the city council voted for the tram line at the harbour.',
    'Students gather at the university after the city council vote on the tram line.',
    'Mayor Ann Lee speaks about the tram line at the harbour on Monday.',
  ])('takes %j for a caption in a report', (caption) => {
    const text = [REPORT[0], caption, ...REPORT.slice(1), 'Nobody said much.'].join(' ');
    expect(textsOf(text)).not.toContain(caption);
  });

  test('summarizes another language', () => {
    const news = 'El ayuntamiento aprobó el lunes una línea de tranvía entre el puerto y la universidad.';
    const text = `${news} La línea costará noventa millones. Ayer llovió toda la tarde. Las obras del tranvía empiezan en el puerto.`;
    expect(textsOf(text, { language: spanish, sentences: 1 })).toEqual([news]);
  });
});
