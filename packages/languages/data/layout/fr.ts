import type { Recipe } from '../../scripts/recipe.js';
import { layoutFrom } from '../../scripts/layout.js';

export default {
  plainLabels: `note remarque astuce conseil attention important exemple étape source résumé définition avantages
    inconvénients problème cause solution résultat ingrédients préparation durée date nom titre prix lieu erreur
    objectif`,
  firstPersons: "je j'ai nous mon ma mes moi notre nos",
  mailFields: 'de à objet envoyé pour sujet',
  attribution: /Le .{3,200} a écrit\s?:$/,
  forwarding: /transféré|pour info|ci-dessous/i,
  smallPrint: /confidenti|siège social|responsabilité|données personnelles|désabonn/i,
  ...layoutFrom({
    greetings: /bonjour|bonsoir|salut|chers?|chères?/,
    signOffs:
      /(?:bien |très )?(?:cordialement|amicalement)|bien à (?:vous|toi)|(?:sincères|meilleures) salutations|merci(?: d.avance| beaucoup)?|bonne (?:journée|soirée)|à bientôt/,
    figures: /fig(?:ure|\.)|tableau|graphique/,
    pointers: /(?:à )?lire aussi|voir aussi|sur le même sujet/,
    advertisements: /publicité/,
    pictures: /photo|crédits?(?: photo)?/,
    notices:
      /tous droits réservés|ce (?:message|courriel|mail) [^.]{0,120}confidentiel|si vous n.êtes pas le destinataire|envoyé (?:de|depuis) mon .{1,30}$|(?:nous utilisons|ce site utilise) des cookies/,
    abstracts: /résumé|abstract/,
    references: /références(?: bibliographiques)?|bibliographie|notes et références/,
  }),
} satisfies Partial<Recipe>;
