export { rake } from './rake.js';
