import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import ts from 'typescript';

/** Each file of types, and the declarations that it is made from. */
const TYPES = {
  'dist/index.d.mts': 'packages/all/dist/index.d.ts',
  'dist/en.d.mts': 'packages/all/dist/en.d.ts',
  'dist/readers/index.d.mts': 'packages/readers/dist/index.d.ts',
  'dist/readers/browser/portable.d.mts': 'packages/readers/dist/portable.d.ts',
};

/** Joins an entry's declarations into one file, since the packages that they name are not installed with it. */
async function joinTypes(input: string, file: string): Promise<void> {
  const bundle = await rollup({
    input,
    external: /^node:/,
    plugins: [
      dts({
        respectExternal: true,
        compilerOptions: { moduleResolution: ts.ModuleResolutionKind.Bundler, preserveSymlinks: false },
      }),
    ],
    onwarn: ({ message }) => {
      throw new Error(message);
    },
  });
  await bundle.write({ file });
  await bundle.close();
}

export async function bundleTypes(): Promise<void> {
  for (const [file, input] of Object.entries(TYPES)) await joinTypes(input, file);
}
