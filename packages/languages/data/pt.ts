import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Portuguese',
  stemmer: '@orama/stemmers/portuguese',
  endings: `s ões:ão ães:ão ais:al éis:el eis:el óis:ol uis:ul ns:m res:r re:r zes:z ze:z eses:es ês:es íses:í
    mães:mãe leis:lei reis:rei pais:pai`,
  remove: `ano anos apoio apontar baixo boa boas bom bons breve caminho certeza comprido conhecido conselho corrente
    custa desligado dia direita dúvida estado falta favor fim final forma geral grande grandes grupo hora horas
    iniciar inicio lado ligado local lugar maioria maiorias meio meses momento máximo mês noite nome nova novas novo
    novos nível número obra parte pegar pessoas poder ponto pontos posição povo questão quieto relação sistema tarde
    tempo tipo trabalhar trabalho valor verdade verdadeiro viagem área zero`,
  add: `algum alguém ninguém nenhum outrem quaisquer quantos quantas quanta poucas tantos tais várias porém todavia
    entretanto conforme apesar afinal quase amanhã sido tendo tido estando haver haverá vamos vou ia iam irão fazendo
    feito disse disseram podiam poderia poderão deveria devia deverão dum duma nele nela neles nelas nisso nisto
    disso disto daquilo daí daqui dali àquele àquela àqueles àquelas comigo contigo connosco conosco consigo mim ti
    si lo la los las inclusive sobretudo realmente atualmente actualmente acima abaixo pra sr sra dr dra`,
  abbreviations: `sr sra srs sras srta dr dra drs prof profa eng exmo exma sto sta av pág págs pp fig vol cap cf p.ex
    ex aprox gen`,
  closingAbbreviations: 'etc ltda lda cia inc jr al art tel séc nº jan fev abr jun jul ago nov',
} satisfies Recipe;
