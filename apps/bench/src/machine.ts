import { readFileSync } from 'node:fs';
import { availableParallelism, cpus, machine, totalmem, type } from 'node:os';

const PEERS = ['retext-keywords', 'rake-modified', 'keyword-extractor', 'ts-textrank', 'js-rouge', 'en-pos'];

/** The hardware, the runtime and the peers' versions, which package.json pins. */
export function describeMachine(): string {
  const manifest = readFileSync(new URL('../package.json', import.meta.url), 'utf8');
  const { devDependencies } = JSON.parse(manifest) as { devDependencies: Record<string, string> };
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  const system = `${type()} ${machine()}, Node ${process.versions.node}`;
  return [
    `- Machine: ${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${memory}, ${system}.`,
    `- Peers: ${PEERS.map((name) => `${name} ${devDependencies[name]}`).join(', ')}.`,
  ].join('\n');
}
