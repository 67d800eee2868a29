import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: 'han hon hans hennes deras dess dem detta denna dessa sådan sådant sådana där',
  connectives: 'men och eller så dock därför dessutom alltså sedan då ändå däremot också till_exempel',
  demonstratives: 'detta denna dessa',
  negations: 'inte ej icke aldrig ingen inget inga ingenting utan varken knappast nej',
  contrasts: `före efter över under mer mindre alla några bara alltid mot för om kan måste han hon två tre fyra fem`,
  falsePointers: /^de(?:nna|tta) (?:artikel|uppsats|studie|rapport|bok|år|vecka)/,
  courtesies: /^(?:hej|god (?:morgon|dag|kväll))\b|\btack\b(?! vare)/,
} satisfies Partial<Recipe>;
