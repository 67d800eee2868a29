export { stem as stemmer } from 'porter2';
