import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { cloneInto, run, scratchFolder } from './scratch.js';
import { manifestIn, PACKAGES } from './workspace.js';

const folder = scratchFolder();
let clone: string;

const versions = () => new Map(PACKAGES.map(({ name, folder }) => [name, manifestIn(join(clone, folder)).version]));

async function release(names: string[], bump: string) {
  for (const [at, name] of names.entries()) {
    writeFileSync(join(clone, `.changeset/trial-${at}.md`), `---\n'${name}': ${bump}\n---\n\nNews of ${name}.\n`);
  }
  await run(clone, 'npm run changeset version');
}

describe('changesets', () => {
  beforeAll(async () => {
    clone = await cloneInto(folder);
    await release(
      PACKAGES.map(({ name }) => name),
      'minor',
    );
  });

  it.each(PACKAGES)('gives $name a new version and a changelog of its own', ({ name, folder, version }) => {
    const released = versions().get(name);
    expect(released).not.toBe(version);
    const changelog = readFileSync(join(clone, folder, 'CHANGELOG.md'), 'utf8');
    expect(changelog).toContain(`## ${released}`);
    expect(changelog.match(/News of \S+/g)).toEqual([`News of ${name}.`]);
  });

  it('leaves the private packages out', () => {
    expect(existsSync(join(clone, 'checks/CHANGELOG.md'))).toBe(false);
  });

  it('patches one package without moving the others', async () => {
    const before = versions();
    await release(['@keygist/rake'], 'patch');
    expect([...versions()].filter(([name, version]) => before.get(name) !== version).map(([name]) => name)).toEqual([
      '@keygist/rake',
    ]);
  });
});
