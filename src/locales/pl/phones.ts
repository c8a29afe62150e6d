import { SEAT_DAYS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { labels } from './labels.ts';

export const phones: Words['phones'] = {
  how: 'Nie masz Discorda? Zeskanuj kod lub otwórz link, wpisz imię i graj w przeglądarce. Dołączyć może każdy, kto ma link.',
  sameNetwork: 'Działa tylko w tej samej sieci co bot, na przykład w twoim Wi-Fi.',
  qrCode: 'Kod QR linku',
  noQrCode: 'Nie udało się dodać kodu QR.',
  mayNotAttach: 'Do kodu QR potrzebuję tu uprawnienia **Załączanie plików**.',
  screenHow: 'Otwórz ten link na telewizorze lub projektorze. Pokazuje tylko to, co mogą widzieć wszyscy.',
  ownHow:
    'Każda kategoria ma tam swoje pole, każde słowo zapisuje się podczas pisania, a Stop widzisz od razu.',
  ownOnce: (time) =>
    `⚠️ Ten link to twoje własne miejsce, więc nikomu go nie dawaj. Działa raz i jest ważny ${time}.`,
  ownReplaces: 'Zastępuje przeglądarkę, której teraz używasz.',
  disconnected: 'Żadna przeglądarka nie ma już twojego miejsca w tej grze.',
  voidQuestion:
    '**Unieważnić link?**\nNikt już przez niego nie dołączy, także z e-maila. Duży ekran też będzie potrzebował nowego linku. Kto ma miejsce, zachowa je, chyba że usuniesz tę osobę.',
  cameBy: (names) => `Dołączyli przez ten link: ${names}`,
  voided: 'Stary link już nie działa.',
  asked: (names) => `🔑 Ktoś prosi o zwrot miejsca: ${names}`,
  compare:
    'Zatwierdź tylko wtedy, gdy właściwa osoba pokaże lub poda ci liczbę ze swojego ekranu. Stara przeglądarka straci wtedy miejsce.',
  request: (name, number) => `**${name}** · liczba **${number}**`,
  approved: (name) => `${name} ma znów swoje miejsce.`,
  declined: 'Odrzucono. Ta przeglądarka nie może poprosić ponownie.',
  noRequests: 'Nikt nie prosi o miejsce.',
  notCounted: 'Gra liczy się do rankingu tylko wtedy, gdy wśród rywali jest ktoś z kontem na Discordzie.',
  mail: 'Nie potrzebujesz konta na Discordzie. Otwórz ten link, wpisz imię i graj w przeglądarce:',
  mailAtHome:
    'Nie potrzebujesz konta na Discordzie. Gdy będziesz w tej samej sieci Wi-Fi co bot, otwórz ten link, wpisz imię i graj w przeglądarce:',
  mailOtherwise: 'Możesz też zagrać na Discordzie, w ten sposób.',
  privacy: `**Przeglądarki:** jeśli piszesz w przeglądarce, skrót jej ciasteczka zostaje przy grze do ${SEAT_DAYS} dni po jej końcu. Grający w przeglądarce widzą twoją nazwę i twoje słowa, a pokazuje je też duży ekran.`,
  help: {
    title: labels.phones,
    text: [
      `Ktoś nie ma Discorda? **${labels.phones}** pokazują kod QR. Kto go zeskanuje, wpisuje imię i gra w przeglądarce, ze znakiem 📱. Nie może prowadzić gry i nie ma statystyk.`,
      `**${labels.ownLink}** przenosi tam twoje pisanie. **${labels.bigScreen}** daje link do telewizora.`,
      'Miejsce przepadło? Otwórz link i wpisz to samo imię. Zatwierdza to osoba prowadząca.',
      `Przyciski są przed startem pod **${labels.phones}**, a później pod **${labels.more}**.`,
    ],
  },
};
