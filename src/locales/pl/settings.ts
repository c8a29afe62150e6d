import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const settings: Words['settings'] = {
  title: 'Ustawienia',
  hint: 'Zmiany działają od razu.',
  packMenu: 'Kategorie: wybierz zestaw',
  ownPackMenu: 'Zestawy zapisane tutaj',
  surprise: 'Niespodzianka',
  surpriseHint: 'Sześć kategorii wylosowanych ze wszystkich zestawów',
  menu: {
    rounds: 'Rundy',
    timeout: 'Limit czasu',
    grace: 'Czas po Stopie',
    scoring: 'Ocenianie',
    language: 'Język',
    form: 'Formularz',
    points: 'Punkty',
    fresh: 'Losowe kategorie',
    teams: 'Drużyny',
    computers: 'Komputery',
    level: 'Poziom',
    host: 'Twoja rola',
    private: 'Kto może dołączyć',
  },
  timeout: (seconds) => `${counted(seconds, 'sekunda', 'sekundy', 'sekund')} na pisanie`,
  noTimeout: 'Bez limitu czasu',
  grace: (seconds) =>
    seconds === 0 ? 'Bez czasu po Stopie' : `${counted(seconds, 'sekunda', 'sekundy', 'sekund')} po Stopie`,
  scoring: { silent: 'Tajna ocena', table: 'Ocena przy stole' },
  form: { box: 'Jeden formularz ze wspólnym polem', pages: 'Osobne pole na każdą kategorię' },
  scoringHint: {
    silent: 'Każdy ocenia po cichu, a spory rozstrzyga osoba prowadząca',
    table: 'Widać wszystkie kartki. Omawiacie je i każdy ocenia swoją',
  },
  formHint: {
    box: 'Gdy kategorii jest ponad pięć, ostatnie dzielą jedno pole. Tak jest najszybciej',
    pages: 'Gdy kategorii jest ponad pięć, formularzy jest kilka',
  },
  host: { false: 'Też gram', true: 'Prowadzę, ale nie gram' },
  initiatorRole: { false: 'Osoba prowadząca też gra', true: 'Osoba prowadząca nie gra' },
  private: { false: 'Każdy może dołączyć', true: 'Tylko dla zaproszonych' },
  field: {
    categories: 'Kategorie',
    letters: 'Litery',
    rounds: 'Rundy',
    timeout: 'Limit czasu w sekundach',
    grace: 'Czas po Stopie w sekundach',
    name: 'Nazwa',
    answers: 'Odpowiedzi',
  },
  answersHint: (most) => `Opcjonalnie. Jedna kategoria w wierszu. Do ${most} znaków`,
  answersExample: 'Owoc: jabłko, gruszka, wiśnia\nZwierzę: kot, pies',
  categoriesHint: 'Każda w osobnym wierszu albo po przecinku',
  timeoutHint: 'Zostaw puste, by grać bez limitu',
  graceHint: 'Czas na wysłanie po Stopie. Puste pole: 10 s, a dla już otwartego formularza do 30 s',
  graceUnset: '10 s po Stopie, do 30 s dla otwartego formularza',
  defaultsSaved: '✔️ Nowe gry zaczną się tutaj z tymi ustawieniami.',
  mailsVoid: (mails) =>
    `⚠️ Stare ID gry nikogo już nie wpuści, a podano je w ${counted(mails, 'zaproszeniu', 'zaproszeniach', 'zaproszeniach')} e-mail.`,
  mailsMaybeVoid: (mails) =>
    `⚠️ Zaproszenia wysłane e-mailem, gdy każdy mógł dołączyć, już nie działają: najwyżej ${mails}.`,
  inviteAgain:
    'Nie przechowuję adresów. Osoby, które jeszcze nie dołączyły, zaproś ponownie przez `/slf invite emails:`.',
  mailsLeft: (mails) =>
    `Ta gra może wysłać jeszcze ${counted(mails, 'e-mail', 'e-maile', 'e-maili')}, więc pozostałym podaj nowe ID samodzielnie.`,
  replaceQuestion: (name, categories) =>
    `Masz już zestaw **${name}**: ${categories}\n**Zastąpić go tym?** Aby zachować oba, wybierz inną nazwę.`,
  packsTitle: '### Zestawy zapisane tutaj',
  noPacks:
    'Jeszcze żadnego. Zapisany tu zestaw pojawi się pod przyciskiem **Ustawienia** i w `/slf create pack:`.',
  pack: (name, categories) => `**${name}** · ${counted(categories, 'kategoria', 'kategorie', 'kategorii')}`,
  answers: (count) => counted(count, 'odpowiedź', 'odpowiedzi', 'odpowiedzi'),
  answersSaved: (counts) => `✔️ Zapisano odpowiedzi: ${counts}`,
  editMenu: 'Zmień zestaw',
  deleteMenu: 'Usuń zestaw',
  deleted: (name) => `Usunięto zestaw **${name}**. Oto jego kategorie:`,
  deletedWithAnswers: (name) =>
    `Usunięto zestaw **${name}**. Aby go przywrócić, otwórz formularz i wyślij go.`,
  defaultsTitle: '### Ustawienia domyślne',
  noDefaults:
    'Standardowe. Aby je zmienić, załóż grę i naciśnij **Ustawienia**, **Więcej opcji**, **Zapisz dla serwera**.',
};
