import type { Words } from '../words.ts';

export const ownTime: Words['ownTime'] = {
  summary: (seconds) => `w swoim czasie, po ${seconds} s`,
  title: 'Pisz, kiedy ci pasuje',
  secret: (time) => `**Pisz** pokazuje literę i włącza twój własny zegar: ${time}.`,
  yourTurn: (names) => `Czekamy na: ${names}`,
  until: (when) => `Jeśli kogoś zabraknie, runda i tak ruszy dalej ${when}.`,
  write: (time) => `**Pisz** pokazuje literę i włącza twój zegar. Masz ${time}.`,
  opened: (round) => `Runda ${round} jest podliczona, a następna otwarta.`,
  running: (when) => `Twój zegar chodzi do ${when}. **Pisz** ponownie otwiera formularz.`,
  gaps: (when) => `Do ${when} możesz nacisnąć **Zmień**. **Pas** oddaje kartkę taką, jaka jest.`,
  written: '✔️ Kartka oddana. Ocenianie zacznie się, gdy wszyscy napiszą.',
  timeOver: 'Twój czas w tej rundzie minął. Ocenianie zacznie się, gdy wszyscy napiszą.',
  guestsAfter: 'Twoi goście piszą na papierze razem z tobą. Przepisz ich kartki po swojej.',
  interrupted: (names) =>
    `Nie było mnie, gdy skończył się czas, ${names}. Wyślij formularz jeszcze raz albo naciśnij **Pisz**, aby włączyć zegar od nowa.`,
  late: (names) =>
    `Twoja kartka dotarła po czasie. Liczy się tylko wtedy, gdy zostanie przyjęta przed podliczeniem rundy. Decyduje: ${names}`,
  lateChange: (names) =>
    `Twoja zmiana dotarła po czasie. Liczy się poprzednia kartka, chyba że ta zostanie przyjęta. Decyduje: ${names}`,
  lateBy: (name, time) => `**${name}**, ${time} po czasie`,
  lapsed: '⏱️ Minęło 48 godzin, więc runda toczy się dalej z tym, co jest. Decyduje większość.',
  stalled: (name) => `${name} milczy od dwóch dni. Każdy w grze może nacisnąć **Przejmij**.`,
  idle: 'Od dwóch dni nikt w nią nie gra, więc możesz ją zakończyć.',
  endScores: 'Trwająca runda zostanie podliczona w obecnym stanie.',
  endDrops: 'Trwająca runda nie zostanie podliczona, bo nie wszyscy skończyli pisać.',
  untouched: 'Przez tydzień nikt nie grał, więc gra się zakończyła.',
  withoutStop: 'W grze w swoim czasie nie ma Stopu, więc zasady domowe o Stopie nie obowiązują.',
  noStopInOwnTime: 'W grze w swoim czasie nie ma Stopu. Każdy pisze według własnego zegara.',
  waitsInOwnTime:
    'Tu każdy gra w swoim czasie, więc nikogo się nie pogania ani nie pomija. Gra czeka 48 godzin, a potem sama rusza dalej.',
  ownTimeOver: 'Twój czas w tej rundzie minął. Liczy się to, co wysłano na czas.',
  rivalOnly: 'O spóźnionej kartce decyduje przeciwnik, nigdy jej własna strona.',
  ownSheetFirst: 'Formularz gościa pokazuje literę. Najpierw naciśnij **Pisz** dla własnej kartki.',
  correctionOver: 'Rundę można poprawiać do podliczenia następnej, a ostatnią przez dwa dni. Ten czas minął.',
};
