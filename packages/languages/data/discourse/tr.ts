import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: 'o onlar onun onların ona onu bu bunlar bunun bunu buna bunların şu böyle orada',
  connectives: `ama fakat ancak ve veya ayrıca çünkü oysa yine_de sonra dolayısıyla böylece örneğin bu_nedenle
    bu_yüzden öte_yandan`,
  demonstratives: 'bu bunu bunun bunlar',
  negations: 'değil değildir yok yoktur hiç hiçbir asla hayır ne olmaz olmadı olmayan olmadan',
  contrasts: `önce sonra üzerinde altında daha az çok tüm bazı sadece hep karşı eğer var vardır olur oldu olan iki üç`,
  falsePointers: /^bu (?:makale|çalışma|kitap|rapor|yıl|hafta|ay |sabah)/,
  courtesies: /^(?:merhaba|selam|günaydın|iyi (?:günler|akşamlar)|sayın|hoşça kal)|teşekkür/,
} satisfies Partial<Recipe>;
