import { type TopicOptions, topics } from '@keygist/all';
import { type GroupTopics, type Layout, loadFormat, type Result, type Success } from '@keygist/render';
import type { Settings } from './settings.js';
import { print } from './terminal.js';

/** The topics of the documents that were read. Each example is named by its place among the results. */
function topicsOf(results: readonly Result[], { options }: Settings): GroupTopics | undefined {
  const records = results.flatMap((result, id) =>
    'error' in result ? [] : { id, title: result.title, text: result.text ?? '', language: result.language },
  );
  if (records.length < 2) return undefined;
  const { stopwords, tagger } = options as TopicOptions;
  const [found] = topics(records, { stopwords, tagger });
  const quoted = found.topics.map((topic) => {
    const { language, direction } = results[topic.example.id as number] as Success;
    return { ...topic, example: { ...topic.example, language, direction } };
  });
  return { ...found, topics: quoted };
}

/** Prints a collection's HTML page, which cannot be streamed: it opens with the topics and an index. */
export async function printIndexedPage(results: readonly Result[], layout: Layout, settings: Settings): Promise<void> {
  const overview = { results, topics: topicsOf(results, settings) };
  const { head, render, tail } = await loadFormat('html', { ...layout, overview });
  await print(head);
  for (const result of results) await print(render(result));
  await print(tail);
}
