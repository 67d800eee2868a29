import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: 'on ona ono oni one jego jej ich ten ta to te ci tego tej tych taki taka takie tam',
  connectives: `ale a i lub jednak więc zatem dlatego ponadto również także potem następnie natomiast poza_tym
    na_przykład mimo_to`,
  demonstratives: 'ten ta te tego tej tych',
  negations: 'nie nigdy nic nikt nigdzie żaden żadna żadne żadnych ani bez',
  contrasts: `przed po nad pod więcej mniej wszyscy wszystkie niektóre tylko zawsze przeciw za jeśli może musi on ona
    dwa trzy`,
  falsePointers: /^t(?:en|a) (?:artykuł|praca|raport|książka|rok|tydzień)/,
  courtesies: /^(?:cześć|witam|dzień dobry|dobry wieczór|szanown|do widzenia)|dziękuj(?:ę|emy)/,
} satisfies Partial<Recipe>;
