import type { Recipe } from '../../scripts/recipe.js';

export default {
  plainLabels: '注 注意 ヒント 警告 例 手順 出典 概要 定義 問題 原因 結果 材料 作り方 時間 日時 名前 価格 場所 備考',
  firstPersons: '私 僕 わたし 私たち 我々',
  mailFields: '差出人 宛先 件名 日付 送信日時',
  greeting: /(?:.{1,20}\s様|.{0,20}各位|こんにちは|拝啓)[、。]?$/,
  signOff:
    /(?:敬具|(?:以上、)?(?:どうぞ|何卒)?(?:よろしく|宜しく)お願い(?:します|いたします|致します|申し上げます))。?$/,
  attribution: /(?=.{0,60}\d).{3,200}(?:のメール|書きました)[:：]$/,
  caption: /[図表] ?\d{1,3}(?:[.-]\d+)?[:：\s]|関連記事(?:[:：]|$)|広告$/,
  credit: /[(（]?(?:写真|撮影|画像提供)[:：＝]/,
  notice: /無断(?:転載|複製)|all rights reserved/i,
  abstractHeading: /(?:要旨|概要|抄録)(?:$|[:：])/,
  referencesHeading: /(?:参考|引用)文献[:：]?$/,
  forwarding: /転送/,
  smallPrint: /機密|誤って|免責/,
} satisfies Partial<Recipe>;
