import type { Recipe } from '../../scripts/recipe.js';
import { layoutFrom } from '../../scripts/layout.js';

export default {
  plainLabels: `opmerking tip waarschuwing belangrijk voorbeeld stap bron samenvatting definitie voordelen nadelen
    probleem oorzaak oplossing resultaat ingrediënten bereiding tijd datum naam titel prijs locatie fout doel`,
  firstPersons: 'ik wij we mijn mij ons onze',
  mailFields: 'van aan onderwerp datum verzonden',
  attribution: /Op .{3,200}(?: schreef .{1,120}| geschreven):$/,
  forwarding: /doorgestuurd|ter info/i,
  smallPrint: /vertrouwelijk|disclaimer|aansprakelijk|rechten worden ontleend/i,
  ...layoutFrom({
    greetings: /hallo|hoi|beste|geachte|lieve|goede(?:morgen|middag|navond)/,
    signOffs: /(?:met )?(?:vriendelijke|hartelijke) groet(?:en)?|groet(?:en|jes)?|mvg|hoogachtend|(?:alvast )?bedankt/,
    figures: /fig(?:uur|\.)|tabel|afbeelding/,
    pointers: /lees (?:ook|meer)|zie ook/,
    advertisements: /advertentie/,
    pictures: /foto|beeld/,
    notices:
      /alle rechten voorbehouden|(?:dit bericht|deze e-?mail) [^.]{0,120}vertrouwelijk|verstuurd vanaf mijn .{1,30}$|(?:wij gebruiken|deze (?:web)?site gebruikt) cookies/,
    abstracts: /samenvatting|abstract/,
    references: /literatuur(?:lijst)?|referenties|bronnen|bibliografie/,
  }),
} satisfies Partial<Recipe>;
