export { defineLanguage, type LanguageDefinition } from './define-language.js';
export type { Language } from './language.js';
