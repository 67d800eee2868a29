import { execSync } from 'node:child_process';
import { resolve } from 'node:path';
import type { PlopTypes } from '@turbo/gen';
import { faultOf, identifierOf } from './names';
import { METHOD_TABLE, register } from './register';

/** `npm run new-extractor NAME`: see CONTRIBUTING.md. */
export default function generator(plop: PlopTypes.NodePlopAPI): void {
  const root = resolve(plop.getPlopfilePath(), '../..');
  const run = (command: string): void => void execSync(command, { cwd: root, stdio: 'inherit' });

  plop.setHelper('identifier', identifierOf);
  plop.setGenerator('extractor', {
    description: 'A new extractor package, entered in the method table',
    prompts: [
      {
        type: 'input',
        name: 'name',
        message: 'The name of the extractor, such as topic-rank:',
        validate(name: string) {
          const fault = faultOf(name, root);
          return fault ? `${JSON.stringify(name)} ${fault}. Choose another name.` : true;
        },
      },
    ],
    actions: [
      ({ name }) => {
        register(root, name, identifierOf(name));
        return METHOD_TABLE;
      },
      {
        type: 'addMany',
        base: 'templates/package',
        templateFiles: 'templates/package/**',
        destination: 'packages/{{name}}',
        // Not plop's usual .hbs, which Prettier would reformat as HTML.
        stripExtensions: ['template'],
      },
      { type: 'add', path: '.changeset/add-{{name}}.md', templateFile: 'templates/changeset.md.template' },
      ({ name }) => {
        // Under CI, pnpm would refuse to add the new package to the lockfile.
        run('pnpm install --no-frozen-lockfile');
        run(`pnpm exec prettier --write --log-level warn packages/${name} ${METHOD_TABLE}`);
        return 'pnpm-lock.yaml';
      },
    ],
  });
}
