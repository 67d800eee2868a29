import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'German',
  stemmer: '@orama/stemmers/german',
  irregular: `kinder:kind häuser:haus häusern:haus städte:stadt städten:stadt bücher:buch büchern:buch männer:mann
    männern:mann länder:land wälder:wald wäldern:wald dörfer:dorf dörfern:dorf räder:rad rädern:rad felder:feld
    gelder:geld glieder:glied ärzte:arzt ärzten:arzt märkte:markt märkten:markt höfe:hof höfen:hof stände:stand
    gänge:gang gängen:gang fälle:fall fällen:fall museen:museum zentren:zentrum themen:thema firmen:firma`,
  lemmaEndings: 'e en',
  remove: `zeit ag allgemeinen beispiel bekannt dasein ehrlich ei ende ernst gott gross grosse grossen grosser grosses
    groß große großen großer großes gut gute guter gutes hoch jahr jahre jahren kleine kleinen kleiner kleines kurz
    lang leicht leide macht mahn mann mensch menschen mittel neue neuen offen ordnung recht rechte rechten rechter
    rechtes richtig sache satt schlecht schluss startseite suche tag tage tagen tat teil tel tritt uhr weg wissen`,
  add: `ans aufs fürs ums übers wären könnten müsste müssten dürfte dürften möchten wurdest obwohl sodass sobald
    sofern falls bevor weder sowohl trotz innerhalb außerhalb ausserhalb gemäß laut mittels per pro via bezüglich
    aufgrund anhand seitens hinsichtlich zudem ebenfalls insbesondere insgesamt beispielsweise bzw usw etc ca sogar
    fast eher meist meisten mehrere mehreren beides unserem unseren unseres wobei wodurch womit wofür worauf hierbei
    hierfür somit zuvor zuletzt derzeit inzwischen gestern lässt lassen ließ jeweils einzelnen z.b d.h u.a z.t u.u
    i.d.r v.a u.ä o.ä s.o s.u vgl ggf evtl bspw`,
  abbreviations: `dr prof hr fr hrn dipl ing st bzw ca vgl z.b d.h u.a z.t u.u i.d.r v.a z.zt sog ggf evtl inkl exkl zzgl bspw
    insb bzgl gem geb abb bd kap hrsg mio mrd tsd lat griech altgriech engl frz ital russ`,
  closingAbbreviations: `usw etc u.ä o.ä n.chr v.chr e.v ff co inc al nr abs str tel jh chr jan feb apr jun jul aug sep sept okt nov
    dez tab art anm ziff`,
  ordinalStops: true,
  ordinalCues: `der die das den dem des am im beim vom zum zur ins ans ein eine einem einen einer jede jedem jeden jeder
    jedes sein seine seinem seinen seiner seines ihr ihre ihrem ihren ihrer ihres mein meinem meinen unser unserem
    unseren unseres`,
} satisfies Recipe;
