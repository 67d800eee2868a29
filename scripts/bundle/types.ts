import { build } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { OPTIONS } from './options.js';

/** Each file of types, and the declarations that it is made from. */
const TYPES = {
  'dist/index.d.mts': 'packages/all/dist/index.d.ts',
  'dist/en.d.mts': 'packages/all/dist/en.d.ts',
  'dist/readers/index.d.mts': 'packages/readers/dist/index.d.ts',
  'dist/readers/browser/portable.d.mts': 'packages/readers/dist/portable.d.ts',
};

/** Joins an entry's declarations into one file, since the packages that they name are not installed with it. */
async function joinTypes(input: string, file: string): Promise<void> {
  await build({
    ...OPTIONS,
    input,
    external: /^node:/,
    plugins: [dts({ dtsOnly: true, tsconfig: false })],
    onwarn: ({ message }) => {
      throw new Error(message);
    },
    output: { file },
  });
}

export async function bundleTypes(): Promise<void> {
  for (const [file, input] of Object.entries(TYPES)) await joinTypes(input, file);
}
