import Stemmer from '@nlpjs/lang-ca/src/stemmer-ca.js';
import { stemmerOf } from './nlpjs.js';

export const stemmer = stemmerOf(new Stemmer());
