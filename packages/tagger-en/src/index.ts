export { englishTagger } from './model.generated.js';
