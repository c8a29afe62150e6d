import { expect, test } from 'vitest';
import { loadCatalogue } from '../../../src/app/answers/catalogue.ts';
import { listsFor } from '../../../src/app/answers/index.ts';
import { lookUp } from '../../../src/game/judging/hints.ts';
import { rulesOf } from '../../../src/locales/index.ts';

test.each([
  ['en', 'Things that are cold', 'somethingCold'],
  ['en', 'Cold things', 'somethingCold'],
  ['en', 'Something you’d find at the beach', 'atBeach'],
  ['en', 'ITEMS IN YOUR KITCHEN', 'inKitchen'],
  ['en', 'Name a type of bird', 'bird'],
  ['en', 'Names of rivers', 'river'],
  ['en', 'Famous bands', 'band'],
  ['en', 'Cities in Europe', 'cityInEurope'],
  ['en', 'Spices & herbs', 'herbOrSpice'],
  ['en', 'A job or profession', 'profession'],
  ['en', 'Plants/Flowers', 'plant'],
  ['en', 'Nation or town', 'place'],
  ['en', 'Dog names', 'nameForPet'],
  ['de', 'Nenne einen Beruf', 'profession'],
  ['de', 'Käsesorten', 'cheese'],
  ['de', 'Dinge, die rund sind', 'somethingRound'],
  ['de', 'Etwas, das man essen kann', 'food'],
  ['de', 'Schauspieler*innen', 'actor'],
  ['de', 'Lieblingsfilm', 'film'],
  ['fr', 'Les noms de jeux vidéo', 'videoGame'],
  ['fr', 'Quelque chose qu’on trouve dans un jardin', 'inGarden'],
  ['es', 'Tipos de flores', 'flower'],
  ['es', 'Capital', 'anyCapital'],
  ['it', 'Cose che trovi in spiaggia', 'atBeach'],
  ['pt', 'Meios de transporte', 'vehicle'],
  ['pl', 'Rzeczy w łazience', 'inBathroom'],
  ['pl', 'Gry planszowe', 'boardGame'],
  ['ru', 'Вещи на кухне', 'inKitchen'],
] as const)('%s: "%s" is answered by the list %s', async (language, name, id) => {
  expect((await loadCatalogue(language)).idFor(name)).toBe(id);
});

test.each([
  ['en', 'Types of film'],
  ['en', 'Types of garden'],
  ['en', 'Famous birds'],
  ['en', 'Things in a restaurant'],
  ['en', 'Things that are not cold'],
  ['en', 'Beaches'],
  ['en', 'On a shopping list'],
  ['en', 'TV actors'],
  ['en', 'Animal or river'],
  ['en', 'Fruit or insult'],
  ['en', 'the / or &'],
  ['de', 'Künstlername'],
  ['de', 'Spielart'],
  ['de', 'Stadion'],
  ['fr', 'Objet volant'],
] as const)('%s: "%s" asks for something that no list has', async (language, name) => {
  expect((await loadCatalogue(language)).idFor(name)).toBeUndefined();
});

test.each([
  ['en', 'U.S. cities', 'Boise'],
  ['en', 'Kinds of soup', 'Turtle'],
  ['en', 'Things that are red', 'China'],
  ['en', 'Acronyms', 'SCOTUS'],
  ['de', 'Englisches Wort', 'Horse'],
] as const)('%s: the short list for %s does not doubt %s', async (language, name, entry) => {
  const [list] = await listsFor(language, [name]);
  expect(list.wellKnownFor(entry[0])).not.toEqual([]);
  expect(lookUp(entry, list, entry[0], rulesOf(language)).hint).toBeUndefined();
});

test.each(['es', 'pt'] as const)(
  '%s: the daily round says that it asks for the capital of a country',
  async (language) => {
    expect((await loadCatalogue(language)).nameOf('capital')).toBe('Capital de país');
  },
);
