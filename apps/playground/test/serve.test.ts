import { expect, test } from 'vitest';
import { serve } from '../scripts/serve.js';
import { folderOf } from './files.js';

test('says how to build a playground that is not built', async () => {
  await expect(serve(folderOf())).rejects.toThrow('not built. Run "npm run playground"');
});
