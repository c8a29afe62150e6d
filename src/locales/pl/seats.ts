import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const seats: Words['seats'] = {
  title: 'Gracze',
  team: (number) => `Drużyna ${number}`,
  computer: (number) => `Komputer ${number}`,
  guestOf: (name) => `gość, wpisuje ${name}`,
  levels: { easy: 'Łatwy', normal: 'Średni', hard: 'Trudny' },
  levelHints: {
    easy: 'Powolny, z lukami i oczywistymi hasłami',
    normal: 'Równy rywal dla dorosłych',
    hard: 'Wypełnia prawie wszystko i woła Stop',
  },
  level: (name) => `Poziom komputerów: ${name}`,
  computers: (count) =>
    count === 0 ? 'Bez komputerów' : counted(count, 'komputer', 'komputery', 'komputerów'),
  teams: (count) => (count === 0 ? 'Bez drużyn' : counted(count, 'drużyna', 'drużyny', 'drużyn')),
  cannotAnswer: (categories) => `Komputery nie znają haseł w kategoriach: ${categories}`,
  cannotAnswerFresh: 'Komputery nie znają haseł w większości losowych kategorii.',
  switchMenu: 'Zmień drużynę',
  inTeam: (team) => `Twoja ekipa to **${team}**.`,
  guestField: 'Imię',
  guestHint: 'Ktoś przy twoim stole, bez Discorda. Ty przepisujesz kartkę tej osoby',
  guestAdded: (name) => `${name} gra z nami. Pisze na papierze, a ty przepisujesz hasła po każdej rundzie.`,
  writeFor: (name) => `Wpisz: ${name}`,
  sheetOf: (name) => `Kartka: ${name}`,
  typingTitle: 'Papierowe kartki',
  typingHow: (typists, guests) => `${typists}, czas przepisać papierowe kartki: ${guests}`,
  clash: (names) => `⚠️ Ktoś z twojej drużyny był szybszy, więc twoje hasło nie zostało zapisane: ${names}`,
  checkSheet: 'Sprawdź tę kartkę. Po naciśnięciu **Gotowe** nie da się jej zmienić.',
  typeNow: 'Przepisz to, co jest na papierze. Do tego czasu nikt nie zobaczy żadnego hasła.',
  awaitTyping: (guests) => `Czekamy na papierowe kartki: ${guests}`,
  withoutGuests: (guests) => `**Grać dalej bez tych kartek?**\n${guests}`,
  removeMenu: 'Usuń kogoś z gry',
  removeQuestion: (name) => `**Usunąć tę osobę do końca gry: ${name}?**`,
  handoverMenu: 'Przekaż prowadzenie',
  against: (level, wins, games) => `🤖 ${level}: wygrane **${wins}** z ${games}`,
  tooManySides: `W grze jest ${LIMITS.players} miejsc, w tym do ${LIMITS.guests} dla gości i do ${LIMITS.computers} dla komputerów.`,
};
