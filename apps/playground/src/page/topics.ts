import type { TopicsResult } from '../messages.js';
import { byId, element, meter } from './dom.js';

export function showTopics({ topics, examples, documents }: TopicsResult): void {
  const items = topics.map((topic, at) => {
    const { source, excerpt, quoting } = examples[at];
    return element('li', {}, [
      element('b', quoting, [topic.text]),
      meter(`${topic.documents} of ${documents}`, topic.documents / documents),
      element('p', { className: 'note' }, [
        element('q', quoting, [excerpt]),
        ' From document ',
        element('bdi', {}, [source]),
      ]),
    ]);
  });
  byId('topics').replaceChildren(...items);
  byId('no-topics').hidden = items.length > 0;
}
