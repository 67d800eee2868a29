import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `lunes martes miércoles jueves viernes sábado domingo enero febrero marzo abril mayo junio julio
    agosto septiembre octubre noviembre diciembre día semana mes año hora ciento cosa tipo forma
    manera vez caso ejemplo parte momento gente tercio media motivo situación lugar`,
} satisfies Partial<Recipe>;
