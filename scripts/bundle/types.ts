import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import ts from 'typescript';

/** Joins the library's declarations into one file, since the packages that they name are not installed with it. */
export async function bundleTypes(): Promise<void> {
  const bundle = await rollup({
    input: 'packages/all/dist/index.d.ts',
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
  await bundle.write({ file: 'dist/index.d.mts' });
  await bundle.close();
}
