import { languages } from '@keygist/languages/all';
import * as fc from 'fast-check';
import sources from 'stopwords-iso';
import { describe, expect, it } from 'vitest';

const rows = (table) => table.split(/\n\s*/).map((row) => [row.slice(0, 2), row.slice(3).split(' ')]);

it('has every language of stopwords-iso', () => {
  expect([...languages.keys()]).toEqual(expect.arrayContaining(Object.keys(sources)));
});

describe.each([...languages])('%s', (code, language) => {
  it('is the same in the table as at its own import path', async () => {
    const own = (await import(`../dist/languages/${code}.js`))[language.name.toLowerCase()];
    const dataOf = (one) => structuredClone({ ...one, stem: null, fold: null });
    expect(dataOf(language)).toEqual(dataOf(own));
  });

  it('lists only single words, spelled as they are looked up', () => {
    const words = [...language.stopwords, ...language.abbreviations, ...language.closingAbbreviations].filter(
      (word) => !language.compounds.has(word.replaceAll(' ', '_')),
    );
    expect(language.stopwords.size).toBeGreaterThan(30);
    expect(words.filter((word) => word !== word.toLowerCase().normalize('NFC') || /[\s\d’]|\.$/.test(word))).toEqual(
      [],
    );
  });

  it('stops its elisions, and gives each abbreviation one kind', () => {
    expect([...language.elisions].filter((word) => !language.stopwords.has(word))).toEqual([]);
    expect([...language.abbreviations].filter((word) => language.closingAbbreviations.has(word))).toEqual([]);
  });

  it('stems and folds any string, the same way each time', () => {
    const word = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(...language.stopwords));
    fc.assert(
      fc.property(word, (text) => {
        const results = [language.stem(text), language.fold(text)];
        expect(results).toEqual([expect.any(String), expect.any(String)]);
        expect([language.stem(text), language.fold(text)]).toEqual(results);
      }),
      { seed: 1, numRuns: 30, examples: [[''], ['constructor'], ['__proto__']] },
    );
  });
});

it.each(
  rows(`fr état valeur avions force
    pt estado trabalho tempo sistema
    es estado trabajo tiempo empleo
    de mensch zeit gott recht
    it mondo città vita paese
    ru вода война россия работа
    zh 人 光
    ko 시간 전자
    hi घर
    ms malaysia ekonomi kerajaan`),
)('does not stop topics in %s', (code, words) => {
  expect(words.filter((word) => languages.get(code).stopwords.has(word))).toEqual([]);
});

it.each(
  rows(`lt aš už iš
    tr artık şey değil
    no før gjøre
    el δεν είναι ειναι
    ro și şi
    ru своё свое
    ar أيضا ايضا
    th สำหรับ
    ur کا میں نہیں
    zh 没有 這個`),
)('stops function words as %s really spells them', (code, words) => {
  expect(words.filter((word) => !languages.get(code).stopwords.has(word))).toEqual([]);
});

it.each(
  rows(`en generously/generous dying/die
    fr continuellement/continuel
    de aufeinanderfolgenden/aufeinanderfolg
    ru важная/важн
    ca cantaria/cant
    eu etxeak/etxe
    pl książkami/książkami`),
)('stems %s', (code, examples) => {
  for (const [word, stem] of examples.map((pair) => pair.split('/'))) expect(languages.get(code).stem(word)).toBe(stem);
});

it('stems both spellings of Romanian alike', () => {
  const { stem } = languages.get('ro');
  expect(stem('vorbește')).toBe(stem('vorbeşte'));
});

it.each(
  rows(`fr élections/élection journaux/journal réseaux/réseau travaux/travail jeux/jeu
    es elecciones/elección luces/luz países/país ciudades/ciudad jóvenes/joven meses/mes clases/clase
    pt eleições/eleição hospitais/hospital homens/homem países/país leis/lei mulheres/mulher
    it banche/banca governi/governo studi/studio elezioni/elezione
    ca cases/casa eleccions/elecció
    de wahlen/wahl preise/preis ergebnisse/ergebnis lehrern/lehrer künstlicher/künstliche
    nl verkiezingen/verkiezing
    ru экономики/экономика рынок/рынке отец/отца
    pl gospodarki/gospodarka/gospodarce zamek/zamku/zamkiem kraków/krakowa/krakowie
    fi norppa/norpan kunta/kunnan
    cs vlády/vláda zámek/zámku
    uk ринок/ринку
    he ספר/הספרים
    ar مكتبة/المكتبات
    tr kitaplar/kitap
    id buku-buku/buku bukunya/buku
    ko 주민들/주민`),
)('folds inflections together in %s', (code, examples) => {
  const { fold } = languages.get(code);
  expect(examples.filter((pair) => new Set(pair.split('/').map(fold)).size > 1)).toEqual([]);
});

it.each(
  rows(`fr université/univers nation/national
    es casa/caso puerto/puerta
    pt mães/mão país/pais
    it governo/governatore casa/caso niger/nigeria
    ru нигер/нигерия строитель/строительство
    bg нигер/нигерия
    pl niger/nigeria
    fi nigerin/nigerian
    ro univers/universitate
    ar مكتب/مكتبة
    de politik/politiker
    id ajar/pelajar`),
)('keeps other words apart in %s', (code, examples) => {
  const { fold } = languages.get(code);
  expect(examples.filter((pair) => new Set(pair.split('/').map(fold)).size === 1)).toEqual([]);
});

it.each([
  ['zh', '他们也会在这里买茶，但是我不要', ['买', '茶']],
  ['ja', '研究されていますが、問題ではないかもしれません', ['研究', '問題']],
  ['th', 'เราจะไม่ทำให้แมวของเขา', ['แมว']],
])('covers the function words that Intl.Segmenter cuts from %s', (code, text, content) => {
  const segments = [...new Intl.Segmenter(code, { granularity: 'word' }).segment(text)];
  const left = segments.filter(({ segment, isWordLike }) => isWordLike && !languages.get(code).stopwords.has(segment));
  expect(left.map(({ segment }) => segment).join('')).toBe(content.join(''));
});
