import type { Language, Spelling } from '../../src/game/language.ts';
import { rulesOf } from '../../src/locales/index.ts';

const EVERYWHERE = [
  'city',
  'country',
  'river',
  'name',
  'animal',
  'profession',
  'capital',
  'language',
  'girlsName',
  'boysName',
  'bird',
  'mammal',
] as const;
const IN_SOME = ['surname', 'fruit', 'fruitOrVegetable', 'plant', 'colour', 'object'] as const;

/** The lists that are built from public data. */
export const LIST_IDS = [...EVERYWHERE, ...IN_SOME] as const;
export type ListId = (typeof LIST_IDS)[number];

/** What the build needs to know of a language. */
export interface ListLanguage {
  code: Language;
  spelling: Spelling;
  /** The lists that are built for it. */
  lists: ListId[];
  /** The countries whose towns count from a smaller size. */
  home: string[];
  /** Faker's locales for the first names of its speakers and of the groups that live among them. */
  nameLocales: string[];
}

function language(code: Language, further: ListId[], home: string, nameLocales: string): ListLanguage {
  const lists = [...EVERYWHERE, ...further];
  return { code, spelling: rulesOf(code), lists, home: home.split(' '), nameLocales: nameLocales.split(' ') };
}

export const LIST_LANGUAGES: readonly ListLanguage[] = [
  language(
    'en',
    [],
    'US GB IE CA AU NZ',
    'en en_US en_GB en_IE en_AU en_NZ en_IN en_KE en_NG es_MX fr_DZ pl_PL de_AT',
  ),
  language(
    'de',
    [],
    'DE AT CH LI LU',
    'de de_DE de_AT de_CH de_LI de_LU tr_TR pl_PL it_IT hr_HR ro_RO fr_DZ fr_FR sv_SE en_US en_GB',
  ),
  language(
    'es',
    ['surname', 'fruit', 'fruitOrVegetable', 'colour', 'object'],
    'ES',
    'es es_ES es_MX es_AR es_CL es_CO es_CA ro_RO fr_DZ en_GB',
  ),
  language(
    'fr',
    ['fruit', 'fruitOrVegetable', 'colour'],
    'FR BE CH LU MC',
    'fr fr_FR fr_BE fr_CH fr_CA fr_DZ fr_SN pt_PT en_GB',
  ),
  language('pt', ['fruit', 'fruitOrVegetable', 'colour', 'object'], 'BR PT', 'pt_BR pt_PT es_AR it_IT en_US'),
  language('it', ['fruit', 'fruitOrVegetable', 'colour', 'object'], 'IT SM', 'it it_IT ro_RO fr_DZ en_GB'),
  language('pl', ['fruit', 'fruitOrVegetable', 'plant', 'colour', 'object'], 'PL', 'pl pl_PL en_GB'),
  language('ru', ['fruit', 'fruitOrVegetable', 'plant', 'colour'], 'RU BY KZ', 'ru ru_RU'),
];
