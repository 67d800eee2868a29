import cytoscape, { type ElementDefinition, type StylesheetJson } from 'cytoscape';
import fcose, { type FcoseLayoutOptions } from 'cytoscape-fcose';
import type { Graph, Quoting } from '../messages.js';
import { byId, count, element } from './dom.js';

/** The layout runs on the page's thread, so it waits for a pause in typing. */
const PAUSE_MS = 250;
/** Room for the labels at the box's sides, in pixels. */
const MARGIN = 50;

const LAYOUT: FcoseLayoutOptions = {
  name: 'fcose',
  quality: 'proof',
  // Starting from a circle, the same text always gives the same picture.
  randomize: false,
  animate: false,
  nodeDimensionsIncludeLabels: true,
  idealEdgeLength: 30,
  nodeRepulsion: 30000,
  edgeElasticity: 0.2,
  fit: false,
};

const container = byId('graph');
const pageStyle = getComputedStyle(container);
const color = (name: string): string => pageStyle.getPropertyValue(`--${name}`);

const styleForTheme = (): StylesheetJson => [
  {
    selector: 'node',
    style: {
      label: 'data(word)',
      width: 'mapData(share, 0, 1, 7, 16)',
      height: 'mapData(share, 0, 1, 7, 16)',
      'background-color': `mapData(share, 0, 1, ${color('accent-soft')}, ${color('accent')})`,
      color: color('ink'),
      'font-family': pageStyle.fontFamily.replaceAll('"', ''),
      'font-size': 12,
      'text-valign': 'bottom',
      'text-margin-y': 2,
      'text-outline-color': color('card'),
      'text-outline-width': 2,
      'text-max-width': '110px',
      'text-wrap': 'ellipsis',
    },
  },
  { selector: 'edge', style: { width: 1.5, 'line-color': color('accent-soft') } },
];

cytoscape.use(fcose);
// The picture takes no gestures, so a wheel or a finger over it scrolls the page.
const graph = cytoscape({
  container,
  style: styleForTheme(),
  maxZoom: 1,
  userZoomingEnabled: false,
  userPanningEnabled: false,
});

/** Spreads the words over the box, whatever its shape. Zooming to fit would shrink their labels on a phone. */
function fill(): void {
  const nodes = graph.nodes();
  // The box has no size while a collection is shown.
  if (container.clientWidth === 0) return;
  if (nodes.length > 2) {
    const { w, h } = nodes.boundingBox({ includeLabels: false });
    const [across, down] = [(graph.width() - MARGIN) / w, (graph.height() - MARGIN / 2) / h];
    nodes.positions((node) => ({ x: node.position('x') * across, y: node.position('y') * down }));
  }
  graph.fit(undefined, 4);
}

function draw({ words, links }: Graph): void {
  const nodes = words.map(({ word, strength }, id): ElementDefinition => ({
    data: { id: String(id), word, share: strength / (words[0].strength || 1) },
  }));
  const edges = links.map(([source, target]) => ({ data: { source: String(source), target: String(target) } }));
  graph.elements().remove();
  if (words.length === 0) return;
  graph.add([...nodes, ...edges]);
  graph.layout({ name: 'circle', fit: false }).run();
  graph.layout(LAYOUT).run();
  fill();
}

function describe({ words, links, total }: Graph, quoting: Quoting): void {
  const share = words.length < total ? `The strongest ${words.length} of ${total} words` : count(total, 'word');
  byId('graph-note').textContent = total ? `${share}, each linked to its closest associates.` : 'No words yet.';
  const items = words.map(({ word }, id) => {
    const partners = links
      .filter((link) => link.includes(id))
      .map(([one, other]) => words[one === id ? other : one].word);
    return element('li', quoting, [element('b', {}, [word]), partners.length ? `: ${partners.join(', ')}` : '']);
  });
  byId('graph-list').replaceChildren(...items);
}

let shown = '';
let timer: number | undefined;

export function showGraph(drawn: Graph, quoting: Quoting): void {
  describe(drawn, quoting);
  const wanted = JSON.stringify(drawn);
  if (wanted === shown) return;
  shown = wanted;
  container.ariaBusy = 'true';
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    draw(drawn);
    graph.one('render', () => (container.ariaBusy = 'false')).forceRender();
  }, PAUSE_MS);
}

graph.on('resize', fill);
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => graph.style(styleForTheme()));
