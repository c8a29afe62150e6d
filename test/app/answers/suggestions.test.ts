// The marks that a rating starts from, with the real lists.
import { describe, expect, test } from 'vitest';
import { listsFor } from '../../../src/app/answers/index.ts';
import { openJudging } from '../../../src/game/judging/lines.ts';
import { markOf } from '../../../src/game/judging/verdict.ts';
import { blankSheet, isFull } from '../../../src/game/sheet.ts';
import { rulesOf } from '../../../src/locales/index.ts';

const NO_LIST = 'Xyzzy';

async function marksOf(language, category, entries, { letter = entries[0][0], isStrict = false } = {}) {
  const sheets = entries.map((text, seat) => ({ ...blankSheet(seat, 1), entries: [text] }));
  const referee = { spelling: rulesOf(language), lists: await listsFor(language, [category]), isStrict };
  const { lines, suggested } = openJudging({ letter, sheets, precedents: [] }, [category], referee);
  const lineOf = (seat) => lines[0].findIndex(({ writers }) => writers.includes(seat));
  return entries.map((_, seat) => markOf(lines[0], suggested[0], lineOf(seat)));
}

test.each([
  ['en', 'Animal', 'Alligator', 'aligator'],
  ['en', 'Animal', 'Aligator', 'Alligater'],
  ['en', 'Animal', 'Leopard', 'Leapard'],
  ['en', 'Animal', 'Zebra', 'Zebrq'],
  ['en', 'Animal', 'Cat', 'Catt'],
  ['pt', 'Animal', 'Cachorro', 'Caxorro'],
  ['pt', 'Animal', 'Peixe', 'Peche'],
  ['pl', 'Zwierzę', 'Jeż', 'Jerz'],
  ['ru', 'Животное', 'Морж', 'Морш'],
  ['en', 'Animal', 'Fox', 'Fxo'],
  ['en', 'Name', 'Michael', 'Mihcael'],
  ['de', 'Stadt', 'Nürnberg', 'Nürnburg'],
  ['de', 'Stadt', 'Buchloe', 'Buchlue'],
  ['de', 'Stadt', 'Köln', 'Koln'],
  ['de', 'Stadt', 'Frankfurt', 'Frankfurt a.M.'],
  ['pl', 'Miasto', 'Wrocław', 'Wroclaw'],
  ['pl', NO_LIST, 'Wrocław', 'Wroclaw'],
  ['en', 'Food', 'Egg', 'Eggs'],
  ['en', NO_LIST, 'Egg', 'Eggs'],
  ['en', NO_LIST, 'Knife', 'Knives'],
  ['fr', NO_LIST, 'Clé', 'Clés'],
  ['de', NO_LIST, 'Buch', 'Bücher'],
  ['it', NO_LIST, 'Libro', 'Libri'],
  ['ru', NO_LIST, 'Книга', 'Книги'],
  ['en', 'Colour', 'Gray', 'Grey'],
  ['en', NO_LIST, 'Gray', 'Grey'],
  ['en', NO_LIST, 'Harbour', 'Harbor'],
  ['en', NO_LIST, 'Toy Story 2', 'Toy Story II'],
  ['en', 'Film', 'Toy Story 2', 'Toy Story II'],
  ['en', NO_LIST, 'Dune', 'Dune (2021)'],
  ['en', 'Film', 'Dune', 'Dune (2021)'],
  ['es', 'Animal', 'Perro', 'Perra'],
  ['es', 'Animal', 'Gato', 'Gata'],
  ['de', 'Tier', 'Hund', 'Hündin'],
  ['de', 'Tier', 'Kater', 'Katze'],
  ['de', 'Haustier', 'Kater', 'Katze'],
  ['de', 'Tier', 'Ziegenbock', 'Ziege'],
  ['de', 'Beruf', 'Masseur', 'Masseuse'],
  ['en', 'Animal', 'Peacock', 'Peahen'],
  ['es', 'Animal', 'Jabalí', 'Jabalina'],
  ['fr', 'Animal', 'Chameau', 'Chamelle'],
  ['it', 'Animale', 'Cane', 'Cagna'],
  ['pt', 'Animal', 'Cão', 'Cadela'],
  ['pl', 'Zwierzę', 'Kaczor', 'Kaczka'],
  ['ru', 'Животное', 'Козёл', 'Коза'],
  ['en', 'Scientist', 'Einstein', 'Albert Einstein'],
  ['en', 'Athlete', 'Mustermann', 'Erika Mustermann'],
  ['de', 'Band', 'Beatles', 'The Beatles'],
  ['en', 'Verb', 'run', 'to run'],
  ['de', NO_LIST, 'freuen', 'sich freuen'],
  ['de', 'Land', 'Antigua', 'Antigua und Barbuda'],
  ['ru', 'Город', 'Москва', 'г. Москва'],
  ['ru', 'Река', 'Волга', 'р.Волга'],
  ['en', NO_LIST, 'Jewellery', 'Jewelry'],
  ['en', NO_LIST, 'Aluminium', 'Aluminum'],
  ['en', NO_LIST, 'Cactus', 'Cacti'],
  ['en', NO_LIST, 'Hug', 'Hugs'],
  ['de', NO_LIST, 'Apfel', 'Äpfel'],
  ['de', NO_LIST, 'Küche', 'Küchen'],
  ['de', NO_LIST, 'Arzt', 'Ärzte'],
  ['de', NO_LIST, 'Pilot', 'Piloten'],
  ['en', 'Film', 'Shrek 2', 'Shrek Two'],
  ['en', 'Film', "Ocean's 11", "Ocean's Eleven"],
  ['en', 'Film', 'Matrix', 'Matrix, The'],
  ['de', 'Film', 'Pate, Der', 'Der Pate'],
  ['en', 'City', 'Paris', 'Paris France'],
  ['en', 'City', 'Miami', 'Miami Florida'],
  ['en', 'City', 'Austin', 'Austin TX'],
  ['pt', 'Cidade', 'Recife', 'Recife - PE'],
  ['pt', 'Cidade', 'Campinas', 'Campinas/SP'],
  ['de', 'Land', 'Libyen', 'Lybien'],
  ['en', 'City', 'Edinburgh', 'Edinborough'],
  ['en', 'Celebrity', 'Schwarzenegger', 'Schwarzeneger'],
  ['en', 'Celebrity', 'Schwarzeneger', 'Arnold Schwarzenegger'],
  ['en', 'River', 'Plata', 'Rio de la Plata'],
])('%s %s: %s and %s are duplicates', async (language, category, ...entries) => {
  expect(await marksOf(language, category, entries)).toEqual(['duplicate', 'duplicate']);
});

test.each([
  ['de', 'Stadt', 'Münster', 'Munster'],
  ['de', 'Stadt', 'Frankfurt a.M.', 'Frankfurt a.O.'],
  ['it', 'Nome', 'Mario', 'Maria'],
  ['es', 'Nombre', 'Mario', 'Maria'],
  ['es', NO_LIST, 'Mario', 'Maria'],
  ['en', 'Name', 'Evaristo', 'Evarista'],
  ['en', 'Country', 'Iran', 'Iraq'],
  ['en', NO_LIST, 'Iran', 'Iraq'],
  ['es', 'Verbo', 'poder', 'poner'],
  ['es', NO_LIST, 'poder', 'poner'],
  ['pt', 'Profissão', 'Porteira', 'Parteira'],
  ['de', 'Essen', 'Bratwurst', 'Brühwurst'],
  ['de', 'Beruf', 'Tischler', 'Täschner'],
  ['es', 'Profesión', 'Actor', 'Autor'],
  ['es', 'País', 'Dominica', 'Dominicana'],
  ['fr', 'Métier', 'Réalisateur', 'Réanimateur'],
  ['it', 'Cosa', 'Maglia', 'Maglio'],
  ['it', 'Cosa', 'Padella', 'Pagella'],
  ['en', 'Film', 'Toy Story', 'Toy Story 2'],
  ['en', 'Film', 'Toy Story 2', 'Toy Story 3'],
  ['en', 'Film', 'Dune (1984)', 'Dune (2021)'],
  ['en', 'Video game', 'Mario Kart', 'Mario Party'],
  ['en', 'At the beach', 'Beach ball', 'Beach bag'],
  ['en', 'Singer', 'Janet Jackson', 'Michael Jackson'],
  ['de', NO_LIST, 'Kuchen', 'Küche'],
  ['de', NO_LIST, 'Reis', 'Reise'],
  ['de', NO_LIST, 'Bar', 'Bär'],
  ['de', NO_LIST, 'Mal', 'Maler'],
  ['de', NO_LIST, 'Musik', 'Musiker'],
  ['de', NO_LIST, 'Wein', 'Weinen'],
  ['en', NO_LIST, 'New', 'News'],
  ['it', NO_LIST, 'Capello', 'Cappello'],
  ['en', 'Film', 'Blade Runner', 'Blade Runner 2049'],
  ['en', 'Film', 'Wonder Woman', 'Wonder Woman 1984'],
  ['en', 'Film', 'Shrek Two', 'Shrek 3'],
  ['en', 'City', 'London England', 'London Canada'],
  ['en', 'City', 'Portland OR', 'Portland ME'],
  ['en', 'City', 'Boston', 'Boston Terrier'],
  ['de', 'Gegenstand', 'Schal', 'Schale'],
  ['pt', 'Animal', 'Cavalo', 'Cavala'],
  ['es', 'Animal', 'Gallo', 'Gallina'],
])('%s %s: %s and %s stay apart', async (language, category, ...entries) => {
  expect(await marksOf(language, category, entries)).toEqual(['unique', 'unique']);
});

test('a name that two others share does not make those the same', async () => {
  const entries = ['Lake Victoria', 'Mount Victoria', 'Victoria'];
  const marks = await marksOf('en', NO_LIST, entries, { letter: 'V' });
  expect(marks.toSorted()).toEqual(['duplicate', 'duplicate', 'unique']);
});

test.each([
  ['de', 'Band', 'The Beatles', 'B', true],
  ['fr', NO_LIST, 'The Beatles', 'B', true],
  ['pl', NO_LIST, 'The Beatles', 'B', true],
  ['pt', 'Rio', 'Rio das Velhas', 'V', true],
  ['es', 'Ciudad', 'El Campello', 'E', true],
  ['ru', 'Город', 'г. Тверь', 'Т', true],
  ['ru', 'Река', 'р. Нева', 'Н', true],
  ['en', 'River', 'R. Thames', 'T', true],
  ['en', 'Scientist', 'Albert Einstein', 'E', true],
  ['en', 'Scientist', 'Albert Einstein', 'A', true],
  ['en', 'Celebrity', 'Robert Downey Jr.', 'D', true],
  ['en', 'Historical figure', 'Vincent van Gogh', 'G', true],
  ['en', 'Film', 'The Matrix', 'T', true],
  ['en', 'Verb', 'to run', 'R', true],
  ['en', 'Verb', 'to run', 'T', false],
  ['en', NO_LIST, 'To run', 'R', true],
  ['de', 'Verb', 'sich freuen', 'F', true],
  ['fr', 'Verbe', 'se promener', 'P', true],
  ['fr', 'Verbe', 'se promener', 'S', true],
  ['fr', NO_LIST, 's’asseoir', 'A', true],
  ['en', 'Food', 'S’mores', 'M', false],
  ['en', 'Book title', 'To Kill a Mockingbird', 'K', false],
  ['en', 'Animal', 'Polar bear', 'B', false],
  ['en', 'City', 'St. Louis', 'L', false],
  ['pt', 'Cidade', 'Rio de Janeiro', 'J', false],
  ['ru', 'Город', 'г. Тверь', 'Г', false],
  ['en', 'River', 'River Nile', 'R', false],
  ['en', 'River', 'Rio de la Plata', 'P', true],
  ['en', 'River', 'Rio de la Plata', 'R', true],
  ['en', 'River', 'Rio Negro', 'R', true],
])(
  '%s %s: that %s counts for %s is %s, also towards Stop',
  async (language, category, entry, letter, counts) => {
    expect(await marksOf(language, category, [entry], { letter })).toEqual([counts ? 'solo' : 'invalid']);
    const lists = await listsFor(language, [category]);
    expect(isFull({ entries: [entry] }, { letter, styles: [] }, rulesOf(language), lists)).toBe(counts);
  },
);

describe('where only computers could object', () => {
  test.each([
    ['City', 'Blorp'],
    ['Country', 'Bananaland'],
    ['River', 'Bxq'],
    ['Colour', 'Madrid'],
  ])('%s: %s is suggested Invalid, and only there', async (category, entry) => {
    expect(await marksOf('en', category, [entry], { isStrict: true })).toEqual(['invalid']);
    expect(await marksOf('en', category, [entry])).toEqual(['solo']);
  });

  test.each([
    ['Capital', 'Sevilla', 'solo'],
    ['Capitales', 'Sevilla', 'solo'],
    ['Capital', 'Serpiente', 'invalid'],
    ['Capital de país', 'Sevilla', 'invalid'],
  ])('in Spanish, %s: %s is suggested as %s', async (category, entry, mark) => {
    expect(await marksOf('es', category, [entry], { isStrict: true })).toEqual([mark]);
  });

  test('a near miss counts as what it misses', async () => {
    const marks = await marksOf('en', 'Country', ['Mosambique', 'Mozambique', 'Mexiko'], { isStrict: true });
    expect(marks).toEqual(['duplicate', 'duplicate', 'unique']);
  });
});
