import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const season: Words['season'] = {
  title: (month) => `### Sezon · ${month}`,
  over: (month) => `### 🏆 Koniec sezonu · ${month}`,
  final: (days) => `Końcowa tabela po ${counted(days, 'dniu', 'dniach', 'dniach')}`,
  running: (days) =>
    `Po ${counted(days, 'dniu', 'dniach', 'dniach')}. Dzień liczy się, gdy jego wynik jest ostateczny.`,
  noDayYet:
    'Żaden dzień jeszcze się nie liczy. Runda dnia liczy się, gdy jej wynik jest ostateczny i zagrały co najmniej dwie osoby.',
  points: (points) => `**${counted(points, 'punkt', 'punkty', 'punktów')}**`,
  details: (days, wins) =>
    `${counted(days, 'dzień', 'dni', 'dni')} gry · ${counted(wins, 'wygrana', 'wygrane', 'wygranych')}`,
  howItCounts: (first, rest) =>
    `Punkty za pierwsze miejsca dnia: ${first}, za pozostałe: ${rest}. Dni z jedną osobą się nie liczą.`,
  prize: (role) => `Kto wygra sezon, dostanie ${role}.`,
  roleGiven: (role) => `Pierwsze miejsce ma ${role} do końca następnego sezonu.`,
  roleNotGiven: (role) => `Nie udało się nadać ${role}.`,
  unfitRole: (role) => `${role} nie może być rolą zwycięzców.`,
  allowRoles: 'Zezwól mi na Zarządzanie rolami',
  auditLog: (month) => `Sezon ${month} rundy dnia`,
  trouble: {
    roleGone: 'Ta rola już nie istnieje.',
    notAssignable: 'Zarządza nią Discord, więc nikt nie może jej nadać.',
    hasPermissions: 'Ma uprawnienia, których nie ma `@everyone`, a nagroda nie może dawać władzy.',
    opensChannel: 'Jeden z kanałów daje jej osobne uprawnienia, a nagroda nie może dawać władzy.',
    callerMayNot: 'Potrzebujesz na tym serwerze uprawnienia Zarządzanie rolami, aby zlecić jej nadawanie.',
    aboveCaller: 'Nie jest poniżej twojej najwyższej roli, więc nie możesz jej nadawać.',
    botAbsent: 'Nie jestem członkiem tego serwera. Admin może mnie dodać.',
    botMayNot: 'Brakuje mi uprawnienia Zarządzanie rolami.',
    aboveBot:
      'Nie jest poniżej mojej najwyższej roli. Admin może przesunąć moją wyżej: Ustawienia serwera → Role.',
    twoFactor:
      'Ten serwer wymaga uwierzytelniania dwuskładnikowego, a osoba prowadząca tego bota go nie włączyła.',
    winnerLeft: 'Zwycięzcy nie ma już na tym serwerze.',
    refused: 'Discord odmówił. Sprawdź, czy mam Zarządzanie rolami i czy moja rola jest nad tą.',
  },
};
