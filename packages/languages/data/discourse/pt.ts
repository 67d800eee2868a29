import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: `ele ela eles elas seu sua seus suas isto isso aquilo este esta estes estas esse essa esses essas
    aquele aquela tal tais lá`,
  connectives: `mas e ou porém contudo todavia entretanto no_entanto além_disso também então depois assim portanto
    por_isso por_exemplo ainda_assim aliás`,
  demonstratives: 'isso isto disso esse essa esses essas desse dessa',
  negations: 'não nunca jamais nada ninguém nenhum nenhuma nem sem tampouco',
  contrasts: `antes depois sobre sob mais menos todos alguns só apenas sempre contra se pode deve ele ela dois três
    quatro cinco`,
  falsePointers: /^est[ea] (?:artigo|trabalho|estudo|relatório|livro|tese|ano|semana|mês|manhã)/,
  courtesies:
    /^(?:olá|oi[ ,!]|bom dia|boa (?:tarde|noite)|prezad[oa]|adeus|até logo)|\bobrigad[oa](?! a \p{L}+r\b)|\bagradec(?:emos|er)\b/u,
} satisfies Partial<Recipe>;
