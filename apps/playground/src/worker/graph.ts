import type { TopicGraph } from '@keygist/topic-centrality';
import type { Graph } from '../messages.js';

const WORDS = 32;
const LINKS_A_WORD = 3;

/** The strongest words, each with its closest links. The words of one sentence are all linked, which draws as a blot. */
export function drawablePart({ vertices, edges }: TopicGraph): Graph {
  const kept = [...vertices.keys()]
    .sort((one, other) => vertices[other].strength - vertices[one].strength)
    .slice(0, WORDS);
  const places = new Map(kept.map((vertex, place) => [vertex, place]));
  const partners = kept.map(() => new Map<number, number>());
  for (const { source, target, weight } of edges) {
    const [from, to] = [places.get(source), places.get(target)];
    if (from === undefined || to === undefined) continue;
    partners[from].set(to, weight);
    partners[to].set(from, weight);
  }

  const links = new Map<string, [number, number]>();
  partners.forEach((weights, word) => {
    // Vertices are in order of appearance, so among equal links the word's neighbours in the text win.
    const distance = (partner: number): number => Math.abs(kept[partner] - kept[word]);
    const closest = [...weights].sort(([one, a], [other, b]) => b - a || distance(one) - distance(other));
    for (const [partner] of closest.slice(0, LINKS_A_WORD)) {
      const link: [number, number] = [Math.min(word, partner), Math.max(word, partner)];
      links.set(link.join(), link);
    }
  });
  const words = kept.map((vertex) => ({ word: vertices[vertex].word, strength: vertices[vertex].strength }));
  return { words, links: [...links.values()], total: vertices.length };
}
