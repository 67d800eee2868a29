export { isKeygistError, KeygistError } from './errors.js';
