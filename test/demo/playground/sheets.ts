import type { Person } from '../../../src/demo/stand-in/index.ts';
import type { Language } from '../../../src/game/language.ts';
import { defaultSettings } from '../../../src/game/settings.ts';
import { rulesOf, wordsIn } from '../../../src/locales/index.ts';
import type { Site } from './visit.ts';

/** An ordinary round with M in the classic categories: some entries agree, some are doubtful, and one is wrong. */
export const FOUR_SHEETS = [
  ['Manchester', 'Mexico', 'Mississippi', 'Maria', 'Mosquito', 'Mechanic'],
  ['Mordor', 'Mexico', 'Mekong', 'Maximilian', 'Marmot', 'Manager'],
  ['Madrid', 'Madagascar', 'Nile', 'Maria', 'Mammoth', 'Musician'],
  ['Melbourne', 'Marocco', 'Missouri', 'Michael', 'Mongoose', 'Magician'],
];

/** Such a round in a language's own words and classic categories, where the English sheets would be mostly doubtful. */
export function fourSheetsIn(language: Language) {
  return language === 'en' ? FOUR_SHEETS : OTHER_SHEETS[language].map((sheet) => sheet.split(' '));
}

const OTHER_SHEETS = {
  de: [
    'Manchester Mexiko Mississippi Maria Mücke Mechaniker',
    'Mordor Mexiko Mekong Maximilian Murmeltier Manager',
    'Madrid Madagaskar Nil Maria Mammut Musiker',
    'Melbourne Marroko Missouri Michael Maulwurf Maurer',
  ],
  es: [
    'María México Mosquito Manzana Marrón Martillo',
    'Maximiliano Mordor Marmota Mandarina Morado Mesa',
    'María Madagascar Mamut Naranja Magenta Mochila',
    'Miguel Maruecos Mangosta Manzana Malva Maleta',
  ],
  fr: [
    'Marie Mexique Manchester Moustique Mécanicien Mandarine',
    'Maximilien Mexique Mordor Marmotte Médecin Melon',
    'Marie Madagascar Madrid Mammouth Musicien Navet',
    'Michel Marroc Melbourne Mangouste Magicien Myrtille',
  ],
  it: [
    'Maria Martello Manchester Mosca Mandarino Marrone',
    'Massimiliano Matita Mordor Marmotta Mela Magenta',
    'Maria Macchina Madrid Mammut Mela Nero',
    'Michele Maglione Melbourne Mangusta Mirtilo Malva',
  ],
  pl: [
    'Meksyk Manchester Malwa Mrówka Młotek Maria',
    'Meksyk Mordor Mak Małpa Miotła Maksymilian',
    'Madagaskar Madryt Narcyz Mamut Monitor Maria',
    'Marokko Melbourne Magnolia Mangusta Mydło Michał',
  ],
  pt: [
    'Maria Mosquito Manchester Manga Marrom Martelo',
    'Maximiliano Marmota Mordor Manga Magenta Mesa',
    'Maria Mamute Madrid Nectarina Marfim Mochila',
    'Miguel Morcego Melbourne Melansia Mostarda Mala',
  ],
  ru: [
    'Манчестер Мексика Миссисипи Мария Муравей Малина',
    'Мордор Мексика Меконг Максимилиан Медведь Мак',
    'Мадрид Мадагаскар Нил Мария Мамонт Можжевельник',
    'Мельбурн Мароко Миссури Михаил Мангуст Магнолия',
  ],
};

export function classicCategories(language: Language) {
  return defaultSettings(language, rulesOf).categories;
}

/** What goes into each field of the form for six categories, whose last field is a box for two. */
export function formTexts(language: Language, entries: string[]) {
  const boxed = classicCategories(language).map((name, index) => `${name}: ${entries[index] ?? ''}`);
  return [...entries.slice(0, 4), boxed.slice(4).join('\n')];
}

/** Writes and passes without the page, which is quicker and needs no seat. */
export async function handIn(person: Person, language: Language, entries: string[], site: Site) {
  const { labels } = wordsIn(language);
  const { form } = await person.press(labels.write);
  const texts = formTexts(language, entries);
  const { message } = await person.submit(
    Object.fromEntries(form.fields.map(({ label }, index) => [label, texts[index]])),
  );
  await site.idle?.();
  site.linger?.();
  await person.press(labels.pass, { on: message });
}
