// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Greek-GUD.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    ά:3 άκης:9 άκι:2 έ:4 ία:8 α:5 δα:8 δης:9 ε:3 είο:9 ειά:9 εια:8 ειο:0 η:3 ια:1 ική:1 ικα:0 ιμα:0 ιο:7 κας:9
    μα:9 ματα:0 ματος:0 μονή:9 νή:2 νης:7 ντάρης:9 ξη:9 ο:3 οί:0 οι:0 ορά:9 ος:9 ου:2 παθής:9 ρή:0 ρας:4 ς:1 ση:9
    στής:7 τή:2 της:7 υλιανού:9 χεία:0 ων:1 ωρο:9 ό:2 ός:9 ότητά:9 ύ:1 ών:1`,
  endings: `
    α ακι ας ε εις ες η ης ι ιδια:ιδ ματα:μ ματος:μ ματων:μ ο οι ος ου ους σεων:σ ων`,
} satisfies Partial<Recipe>;
