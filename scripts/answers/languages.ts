import { LIST_IDS, type ListId } from '../../src/game/known-answers.ts';
import type { Language, Spelling } from '../../src/game/language.ts';
import { listNames as esLists } from '../../src/locales/es/list-names.ts';
import { rules as es } from '../../src/locales/es/rules.ts';
import { listNames as frLists } from '../../src/locales/fr/list-names.ts';
import { rules as fr } from '../../src/locales/fr/rules.ts';
import { localeOf, rulesOf } from '../../src/locales/index.ts';
import { listNames as itLists } from '../../src/locales/it/list-names.ts';
import { rules as it } from '../../src/locales/it/rules.ts';
import type { Locale } from '../../src/locales/locale.ts';
import { listNames as plLists } from '../../src/locales/pl/list-names.ts';
import { rules as pl } from '../../src/locales/pl/rules.ts';
import { listNames as ptLists } from '../../src/locales/pt/list-names.ts';
import { rules as pt } from '../../src/locales/pt/rules.ts';
import { listNames as ruLists } from '../../src/locales/ru/list-names.ts';
import { rules as ru } from '../../src/locales/ru/rules.ts';

/** What the build needs to know of a language. */
export interface ListLanguage {
  code: Language;
  spelling: Spelling;
  /** The lists that its locale has category names for. */
  lists: ListId[];
  /** The countries whose towns count from a smaller size. */
  home: string[];
  /** Faker's locales for the first names of its speakers and of the groups that live among them. */
  nameLocales: string[];
}

function language(
  code: Language,
  spelling: Spelling,
  listNames: Locale['listNames'],
  home: string,
  nameLocales: string,
): ListLanguage {
  const lists = LIST_IDS.filter((id) => id in listNames);
  return { code, spelling, lists, home: home.split(' '), nameLocales: nameLocales.split(' ') };
}

export const LIST_LANGUAGES: readonly ListLanguage[] = [
  language(
    'en',
    rulesOf('en'),
    localeOf('en').listNames,
    'US GB IE CA AU NZ',
    'en en_US en_GB en_IE en_AU en_NZ en_IN en_KE en_NG es_MX fr_DZ pl_PL de_AT',
  ),
  language(
    'de',
    rulesOf('de'),
    localeOf('de').listNames,
    'DE AT CH LI LU',
    'de de_DE de_AT de_CH de_LI de_LU tr_TR pl_PL it_IT hr_HR ro_RO fr_DZ fr_FR sv_SE en_US en_GB',
  ),
  language('es', es, esLists, 'ES', 'es es_ES es_MX es_AR es_CL es_CO es_CA ro_RO fr_DZ en_GB'),
  language('fr', fr, frLists, 'FR BE CH LU MC', 'fr fr_FR fr_BE fr_CH fr_CA fr_DZ fr_SN pt_PT en_GB'),
  language('pt', pt, ptLists, 'BR PT', 'pt_BR pt_PT es_AR it_IT en_US'),
  language('it', it, itLists, 'IT SM', 'it it_IT ro_RO fr_DZ en_GB'),
  language('pl', pl, plLists, 'PL', 'pl pl_PL en_GB'),
  language('ru', ru, ruLists, 'RU BY KZ', 'ru ru_RU'),
];
