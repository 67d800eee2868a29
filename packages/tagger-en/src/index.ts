export { englishTagger } from './tagger.js';
