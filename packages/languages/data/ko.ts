import type { Recipe } from '../scripts/recipe.js';

/** The syllables that end in this consonant, where 0 is none and 8 is ㄹ. A particle's form depends on it. */
function syllablesEndingIn(final: number): string {
  return String.fromCharCode(...Array.from({ length: 399 }, (_, at) => 0xac00 + 28 * at + final));
}

const OPEN = `[${syllablesEndingIn(0)}]`;
/** The last syllable of nouns that end many compounds: 자본주의, 조사결과, 고속도로. */
const NOUN_ENDING = '(?<=[주회정])의|(?<=[결학])과|(?<=[도유])로';
const TOPIC = '[는도의만]?';
const PARTICLES = [
  `의|(?:에게?서?|한테서?|까지|부터|보다|처럼|마다|조차|에만)${TOPIC}|께서는?|만큼|만[을이은의]|만으로|밖에`,
  `(?<=${OPEN}|[^가-힣])(?:[가는를]|와${TOPIC}|라[는고]|로(?:[서써]|부터)?${TOPIC})`,
  `(?<=[${syllablesEndingIn(8)}])로(?:[서써]|부터)?${TOPIC}`,
  `(?<!${OPEN})(?:[이은을]|과${TOPIC}|으로(?:[서써]|부터)?${TOPIC}|이(?:[나란랑며]|라[는고도]|었다))|이다|입니다`,
].join('|');

export default {
  name: 'Korean',
  endings: '들',
  shortestKey: 2,
  suffixes: new RegExp(
    `(?:(?<=..)(?!${NOUN_ENDING})(?:${PARTICLES})|(?<=들)[도만]|(?<=${OPEN})를|(?<!${OPEN})(?:을|으로${TOPIC})|에서${TOPIC})$`,
  ),
  doubtfulSuffixes: new RegExp(
    `(?:${PARTICLES}|(?<=..)[도만인]|(?<=${OPEN})(?:[나란랑다며]|였다)|(?<!${OPEN})이[고라])$`,
  ),
  hosts: `고양이 어린이 원숭이 호랑이 거북이 달팽이 곰팡이 지팡이 목걸이 귀걸이 손잡이 떡볶이 길잡이 젊은이 늙은이 맞벌이
    나들이 칸막이 물놀이 투자가 정치가 사업가 애호가 번화가 주택가 소아과 이비인후과 국가 평가 휴가 증가 물가 작가 단가
    원가 정가 강의 동의 합의 논의 문의 정의 불만 비만 대만 도로 경로 통로 진로 종로 회로 피로 난로 사과 결과 효과 성과
    통과 경과 교과 길이 높이 깊이 놀이 종이 먹이 책 집 물 불 밥 꽃 돈 땅 산 강 길 빵 술 약 옷 잠 춤 꿈 눈 비 차 법 병 암 쌀`,
  // A number with its counter; and verbs and adjectives, by endings that no noun has.
  boundWords:
    /^[\d,.]+[십백천만억조]*여?(?:[세살년월일시분초명개원건회번곳배위대톤]|년[간째]|개월|시간|달러)?$|(?:[^입]니다|[었았였했됐겠한된는졌렸왔났진린긴킨친운른낸본준든]다(?:[고는며면])?|[었았였했됐겠](?:[고던는을]|으[며나]|지만|는데)|.[하되](?:[는고며여면게지기던다]|면서|도록|려는|기[로도를에]|다는)|[있없같많않][어아]서|..(?:적으로|적인|해서|해야|돼|되어|시[키킨킬][는고]?))$/,
  remove: '시간 시각 아이 전자 양자 소인 소생 자기집 구토하다 토하다 게우다 도착하다 놀라다 타다 오르다 팔 타인',
  add: `원 명 씨 새 첫 은 는 도 만 수 또는 그는 그녀 그녀는 그의 그가 그것 그것은 그들은 그들의 그런 그러한 그렇게 이는 이를 이에
    이것은 이들 이렇게 나는 내 내가 저는 제가 우리는 우리의 우리가 것은 것이 것을 것으로 것이다 것도 것입니다 있는
    있을 있고 있어 있으며 있었다 있습니다 있다고 있도록 없다 없는 없이 없습니다 한 한다 하는 하고 하며 하여 해 해야
    했다 했습니다 합니다 하다 할 하지 한다고 된 된다 되는 되어 되고 됐다 되었다 됩니다 될 이다 입니다 이며 아니라
    아닌 않는 않고 않은 않다 않았다 않는다 위해 위한 대한 대해 통해 통한 따른 관해 의한 같은 더 가장 매우 잘 많은
    많이 모든 여러 중 후 전 뒤 이후 현재 지난 오늘 특히 다시 이미 아직 안 못 두 세 등을 등의 등이 등에 때문이다
    말했다 밝혔다`,
  baseEndings: '들:0',
} satisfies Recipe;
