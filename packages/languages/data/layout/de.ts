import type { Recipe } from '../../scripts/recipe.js';
import { layoutFrom } from '../../scripts/layout.js';

export default {
  plainLabels: `hinweis tipp achtung warnung wichtig beispiel schritt quelle fazit definition vorteile nachteile
    problem ursache lösung ergebnis zutaten zubereitung zeit datum name titel preis ort fehler ziel anmerkung`,
  firstPersons: 'ich wir mein meine mir mich uns unser unsere',
  mailFields: 'von an betreff datum gesendet kopie anlagen',
  attribution: /Am .{3,100} schrieb .{1,120}:$/,
  forwarding: /weitergeleitet|zur (?:info|kenntnis)|\bfyi\b/i,
  smallPrint: /vertraulich|amtsgericht|handelsregister|geschäftsführ|datenschutz|haftung/i,
  ...layoutFrom({
    greetings: /hallo|hi|liebe[rs]?|sehr geehrte[rs]?|guten (?:morgen|tag|abend)/,
    signOffs:
      /(?:mit )?(?:freundliche|beste|viele|liebe|herzliche|schöne)n? grü(?:ß|ss)en?|gru(?:ß|ss)|grü(?:ß|ss)e|mfg|vg|lg|vielen dank|danke/,
    figures: /abb(?:ildung|\.)|tab(?:elle|\.)|grafik/,
    pointers: /lesen sie auch|mehr zum thema|auch interessant/,
    advertisements: /anzeige|werbung/,
    pictures: /foto|bild|bildquelle/,
    notices:
      /alle rechte vorbehalten|diese (?:e-?mail|nachricht) [^.]{0,120}vertraulich|(?:wenn|sollten) sie nicht der (?:richtige|beabsichtigte|vorgesehene) (?:adressat|empfänger)|von meinem .{1,30} gesendet|(?:wir verwenden|diese (?:web)?seite verwendet) cookies/,
    abstracts: /zusammenfassung|kurzfassung|abstract/,
    references: /literatur(?:verzeichnis)?|quellen(?:verzeichnis)?|einzelnachweise|bibliogra(?:f|ph)ie/,
  }),
} satisfies Partial<Recipe>;
