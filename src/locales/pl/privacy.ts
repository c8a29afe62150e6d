import type { Words } from '../words.ts';
import { counted, INTL_LOCALE } from './counted.ts';

const forDays = (count: number): string => counted(count, 'dzień', 'dni', 'dni');

/** Names the kinds of which there are any, as in "2 gier i 1 zaproszenia". */
function listed(kinds: Parameters<typeof counted>[]): string {
  const found = kinds.filter(([count]) => count > 0);
  return new Intl.ListFormat(INTL_LOCALE).format(found.map((kind) => counted(...kind)));
}

export const privacy: Words['privacy'] = {
  title: '## Twoje dane',
  stored:
    '**Zapisuję** w każdej grze, do której dołączasz: twoje ID na Discordzie i wyświetlaną nazwę, serwer i kanał, czasy, twoje hasła i punkty. Oceny trzymam tylko do podliczenia rundy.',
  rulings:
    '**Rozstrzygnięcia i usunięcie z gry:** rozstrzygnięte hasło zostaje tam jako precedens. Jeśli nikt poza tobą go nie wpisał, znika razem z twoimi danymi. Gdy ktoś usunie cię z gry, skrót twojego ID (hash z kluczem) zostaje do jej końca, nawet jeśli usuniesz dane.',
  company:
    '**Goście i drużyny:** imiona i hasła gości, których dodajesz, należą do twoich danych. Hasła wpisane przez ciebie dla drużyny też.',
  invitations:
    '**Zaproszenia:** gdy ktoś zaprosi cię wzmianką, zapisuję to razem z grą. Podany mi adres e-mail usuwam, gdy wyślę wiadomość, w której widać twoją nazwę, albo z niej zrezygnuję. Dla ochrony przed spamem skróty z kluczem tego adresu i twojego ID zostają, aż gra się skończy i minie doba, nawet jeśli usuniesz dane.',
  leaderboards:
    '**Sezony i udostępnione rankingi** przechowują twoje ID, miejsce i wyniki, żeby dało się usunąć z nich twoją nazwę. Znikasz z nich, gdy usuniesz swoje dane albo gdy zostanie usunięta twoja ostatnia gra na tym serwerze.',
  use: '**Używam** ich tylko do gry i jej wyników, które widzą inni na danym serwerze, w rozmowie prywatnej lub grupie. Niczego nie sprzedaję, nie przekazuję nic poza zaproszeniem e-mailem i nie czytam waszego czatu.',
  kept: (days, afterRemoval) =>
    `**Przechowuję** je${days === undefined ? ', dopóki ich nie usuniesz' : ` przez ${forDays(days)} od końca gry`}, a najdłużej ${forDays(afterRemoval)} po usunięciu mnie z serwera.`,
  backups: (days) =>
    days === undefined
      ? 'Kopie zapasowe operatora mogą dłużej zawierać usunięte dane. Zapytaj operatora, jak długo.'
      : `Kopie zapasowe zawierają usunięte dane najwyżej przez ${forDays(days)}.`,
  withoutServer:
    'To polecenie działa, gdy mamy wspólny serwer albo masz mnie wśród swoich aplikacji. W innym razie poproś operatora o swoje dane lub ich usunięcie.',
  contact: (contact) => `Problemy i nadużycia zgłaszaj operatorowi: ${contact}`,
  noContact: 'Problemy i nadużycia zgłaszaj osobie, która mnie tu dodała.',
  question:
    '### Usunąć twoje dane?\nTwoja nazwa i wszystkie hasła znikną z każdej gry, gdziekolwiek się toczyła, oraz z tablic i zaproszeń, które mogę jeszcze edytować. Wyjdziesz z trwających gier. Inni zachowają punkty.\nTego nie da się cofnąć.',
  forgotten: ({ games, invitations, mails }) =>
    games + invitations + mails === 0
      ? 'Nie mam o tobie żadnych danych.'
      : `Usunięto twoje dane z ${listed([
          [games, 'gry', 'gier', 'gier'],
          [invitations, 'zaproszenia', 'zaproszeń', 'zaproszeń'],
          [mails, 'wpisu o e-mailu', 'wpisów o e-mailach', 'wpisów o e-mailach'],
        ])}.`,
  folded: 'Nazwy i hasła są zwinięte, bo później nie dałoby się ich stąd usunąć.',
  unfold: 'Pokaż',
  file: 'Oto dane, które o tobie mam.',
  noFiles:
    'Nie wolno mi załączać plików na tym kanale. Wyślij mi `/slf privacy` w wiadomości prywatnej, tam zadziała.',
};
