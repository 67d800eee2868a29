import type { Recipe } from '../../scripts/recipe.js';
import { layoutFrom } from '../../scripts/layout.js';

export default {
  plainLabels: `nota dica aviso atenção importante exemplo passo fonte resumo definição vantagens desvantagens
    problema causa solução resultado ingredientes preparo tempo data nome título preço local erro objetivo
    observação`,
  firstPersons: 'eu nós meu minha meus minhas me nosso nossa acho tenho vamos',
  mailFields: 'de para assunto data enviado enviada',
  attribution: /(?:Em|No dia) .{3,200} escreveu:$/,
  forwarding: /encaminhad|para conhecimento/i,
  smallPrint: /confidencia|aviso legal|dados pessoais|responsabilidade/i,
  ...layoutFrom({
    greetings: /olá|oi|prezad[oa]s?|car[oa]s?|bom dia|boa (?:tarde|noite)/,
    signOffs:
      /atenciosamente|cordialmente|(?:com os )?(?:melhores )?cumprimentos|(?:um )?abraços?|(?:muito )?obrigad[oa]|att/,
    figures: /fig(?:ura|\.)|tabela|quadro|gráfico/,
    pointers: /leia (?:também|mais)|veja também|saiba mais/,
    advertisements: /publicidade|continua (?:após a|depois da) publicidade/,
    pictures: /foto(?:grafia)?|imagem|crédito/,
    notices:
      /todos os direitos reservados|est[ae] (?:mensagem|e-?mail) [^.]{0,120}confidencia|se (?:você )?não (?:for|é) o destinatário|enviado do meu .{1,30}$|(?:utilizamos|usamos|este site (?:usa|utiliza)) cookies/,
    abstracts: /resumo|abstract/,
    references: /referências(?: bibliográficas)?|bibliografia/,
  }),
} satisfies Partial<Recipe>;
