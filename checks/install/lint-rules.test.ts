import { ESLint } from 'eslint';
import { describe, expect, it } from 'vitest';
import { ROOT } from './workspace.js';

const eslint = new ESLint({ cwd: ROOT });

async function complaints(name: string, code: string, folder = 'src') {
  const [{ messages }] = await eslint.lintText(code, { filePath: `packages/${name}/${folder}/trial.ts` });
  return messages.map(({ message }) => message).join('\n');
}

describe('the layer rule', () => {
  it.each([
    ['core', "export { rake } from '@keygist/rake';"],
    ['rake', "export { yake } from '@keygist/yake';"],
    ['graph', "export * from '@keygist/languages/fr';"],
    ['rake', "export { keywords } from 'keygist';"],
    ['tokenizer', "export const core = import('@keygist/core');"],
    ['all', "export const render = require('@keygist/render');"],
  ])('refuses in %s: %s', async (name, code) => {
    expect(await complaints(name, code)).toContain('only from the layers above');
  });

  it.each([
    ['rake', "export { analyze } from '@keygist/core';"],
    ['tokenizer', "export * from '@keygist/languages/fr';"],
  ])('allows in %s: %s', async (name, code) => {
    expect(await complaints(name, code)).toBe('');
  });
});

describe("the rule against Node's APIs", () => {
  const uses = [
    "export { readFileSync } from 'node:fs';",
    "export { readFile } from 'fs/promises';",
    "export const os = import('node:os');",
    'export const { env } = process;',
    "export const bytes = Buffer.from('');",
  ];

  it.each(uses)('refuses in core: %s', async (code) => {
    expect(await complaints('core', code)).toMatch(/may use Node APIs|Unexpected use of/);
  });

  it.each(uses)("allows in batch and the readers' file-system part, and in no other reader: %s", async (code) => {
    expect(await complaints('batch', code)).toBe('');
    expect(await complaints('readers', code, 'src/node')).toBe('');
    expect(await complaints('readers', code)).toMatch(/Node APIs|Unexpected use of/);
  });
});

describe("the rule against tests of a language's code", () => {
  const withLanguage = (statement: string) => `declare const language: { code: string; name: string };\n${statement}`;

  it.each([
    "export const isEnglish = language.code === 'en';",
    "const { code } = language;\nexport const isOther = code !== 'tr';",
    "switch (language.code) { case 'ja': break; }",
    "export const isUnspaced = ['zh', 'ja'].includes(language.code);",
  ])('refuses %s', async (statement) => {
    expect(await complaints('core', withLanguage(statement))).toContain("Do not test a language's code");
  });

  it('allows comparing the codes of two things', async () => {
    expect(await complaints('core', withLanguage('export const suits = language.code === language.name;'))).toBe('');
  });
});
