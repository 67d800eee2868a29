import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: `lui lei egli ella esso essa essi esse loro ciò questo questa questi queste quest' quello quella tale
    tali il_suo la_sua i_suoi le_sue il_loro la_loro lì`,
  connectives: `ma e o però tuttavia inoltre anche quindi dunque perciò pertanto poi allora invece infatti eppure
    così infine ad_esempio per_esempio`,
  demonstratives: 'ciò questo questa questi queste',
  negations: 'non no mai niente nulla nessuno nessuna nessun né senza neanche nemmeno neppure',
  contrasts: `prima dopo sopra sotto più meno tutti alcuni solo sempre contro se può deve lui lei due tre quattro
    cinque`,
  falsePointers: /^quest(?:[oa] |')(?:articolo|lavoro|studio|libro|tesi|anno|settimana|mese|mattina)/,
  courtesies:
    /^(?:ciao|salve|buongiorno|buonasera|gentil[ei] |arrivederci)|\bgrazie(?! (?:a|ad|al|alla|alle|allo|ai|agli)\b)|\bringrazi(?:o|amo)\b/,
} satisfies Partial<Recipe>;
