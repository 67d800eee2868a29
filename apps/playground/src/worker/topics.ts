import { analyze, topics } from '@keygist/all';
import { excerptOf, loadGroupFormat } from '@keygist/render';
import { type CollectionSource, TOP, type TopicsResult } from '../messages.js';
import { withParts } from './late.js';
import { linesOf, quotingFor, written } from './output.js';

export async function topicsResult({ documents }: CollectionSource): Promise<TopicsResult> {
  // Ids may repeat, so the library is given places.
  const records = documents.map((document, id) => ({ ...document, id }));
  const [found] = await withParts(() => topics(records, { top: TOP }));
  const homes = found.topics.map(({ example }) => documents[example.id as number]);
  const named = found.topics.map((topic, at) => ({ ...topic, example: { ...topic.example, id: homes[at].id } }));
  const examples = homes.map(({ id, title, text, language }, at) => ({
    source: typeof id === 'string' ? id : JSON.stringify(id),
    excerpt: excerptOf(named[at]),
    quoting: quotingFor(analyze({ title, text }, { language }).language),
  }));
  const result = { ...found, topics: named };
  const content = written(await loadGroupFormat('csv', { subject: 'topics', collection: false }), result);
  return {
    ...result,
    examples,
    takeaways: { topics: { text: linesOf(named), file: { name: 'topics.csv', content } } },
  };
}
