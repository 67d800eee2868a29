import type { Recipe } from '../../scripts/recipe.js';
import { layoutFrom } from '../../scripts/layout.js';

export default {
  plainLabels: `nota consejo aviso atención advertencia importante ejemplo paso fuente resumen definición ventajas
    desventajas problema causa solución resultado ingredientes preparación tiempo fecha nombre título precio lugar
    error objetivo`,
  firstPersons: 'yo nosotros nosotras mi mis me nos nuestro nuestra creo tengo vamos',
  mailFields: 'de para asunto fecha enviado',
  attribution: /El .{3,200} escribió:$/,
  forwarding: /reenviado|reenvío|para tu información/i,
  smallPrint: /confidencial|aviso legal|protección de datos|responsabilidad/i,
  ...layoutFrom({
    greetings: /hola|estimad[oa]s?|querid[oa]s?|buenos días|buenas(?: tardes| noches)?/,
    signOffs: /(?:un )?(?:cordial )?saludos?(?: cordiales)?|atentamente|cordialmente|un abrazo|(?:muchas )?gracias/,
    figures: /fig(?:ura|\.)|tabla|cuadro|gráfico/,
    pointers: /lee también|leer más|ver también|te puede interesar/,
    advertisements: /publicidad/,
    pictures: /foto(?:grafía)?|imagen|crédito/,
    notices:
      /todos los derechos reservados|este (?:mensaje|correo) [^.]{0,120}confidencial|si (?:usted )?no es el destinatario|enviado desde mi .{1,30}$|(?:utilizamos|usamos|este sitio (?:web )?utiliza) cookies/,
    abstracts: /resumen|abstract/,
    references: /referencias(?: bibliográficas)?|bibliografía/,
  }),
} satisfies Partial<Recipe>;
