import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const sheet: Words['sheet'] = {
  formTitle: (letter, round) => `Litera ${letter} · Runda ${round}`,
  timeLeft: (time) => `jeszcze ${time}`,
  boxLabel: 'Pozostałe kategorie',
  boxHint: 'Każda w swoim wierszu. Pisz po dwukropku.',
  yourSheet: 'Twoja kartka',
  wrongLetter: (letter) => `⚠️ musi być na ${letter}`,
  tooShort: '⚠️ za krótkie',
  unclear: (text) => `⚠️ Nie wiem, do której kategorii to należy: ${text}`,
  tooLong: (names, limit) =>
    `⚠️ Ponad ${counted(limit, 'znak', 'znaki', 'znaków')}, więc nie zapisano: ${names}`,
  boxKept: 'Twój tekst nadal jest w formularzu.',
  handedBack: 'Oto twój tekst:',
  closeQuestion:
    '**Zamknąć rundę dla wszystkich?**\nTo jak Stop: po chwili na wysłanie formularzy zaczyna się ocena.',
  skipQuestion: '**Pominąć tę literę?**\nWszystko, co na nią napisano, przepadnie.',
  finishQuestion: (names) => `**Zakończyć ocenę dla wszystkich?**\nJeszcze oceniają: ${names}`,
  endQuestion: '**Zakończyć grę dla wszystkich?**\nPodliczone rundy zostają. Tego nie da się cofnąć.',
  roundSum: (round, letter, points) =>
    `**Runda ${round} · ${letter}** · ${counted(points, 'punkt', 'punkty', 'punktów')}`,
  total: (points) => `Suma: **${points}**`,
  formPage: (page) => `Strona ${page}`,
  blank: 'Brak haseł',
  gaps: (names) => `Brak hasła: ${names}`,
};
