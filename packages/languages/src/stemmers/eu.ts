import Stemmer from '@nlpjs/lang-eu/src/stemmer-eu.js';
import { stemmerOf } from './nlpjs.js';

export const stemmer = stemmerOf(new Stemmer());
