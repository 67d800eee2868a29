import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `월요일 화요일 수요일 목요일 금요일 토요일 일요일 날 주 달 년 해 올해 지난해 작년 내년 시 시간 때 일
    점 경우 정도 부분 가지 사람 번 개 명 곳 이번 다음 내용 계획 예정 이상 이하 가운데 동안 상황
    필요 결과 이유 방법 관계자 예전 지금 기자`,
} satisfies Partial<Recipe>;
