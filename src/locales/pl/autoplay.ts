import type { Words } from '../words.ts';

export const autoplay: Words['autoplay'] = {
  summary: 'toczy się sama',
  starts: (when) => `⏱️ Gra zacznie się sama ${when}. Możesz też dołączyć później.`,
  startsAt: (when) => `Następna runda zacznie się sama o ${when}.`,
  anybody: 'Zagrać może każdy: wystarczy nacisnąć **Pisz**.',
  invitedOnly: 'Kto ma zaproszenie, gra po naciśnięciu **Pisz**.',
  sheetIn: (when) =>
    `Twoja kartka liczy się taka, jaka jest. Do ${when} możesz nacisnąć **Zmień**, potem zacznie się ocena.`,
  writeNext: 'Po ocenie będzie nowa litera. Naciśnij wtedy **Pisz**, aby zagrać.',
  typingEnds: (when) => `⏱️ Runda ruszy dalej ${when}`,
  ratingEnds: (when) => `Ocena kończy się o ${when}, a decyduje większość.`,
  nextRound: (when) => `⏱️ Następna runda zacznie się ${when}. Naciśnij wtedy **Pisz**, aby zagrać.`,
  unwritten: 'W ostatniej rundzie nikt nic nie napisał, więc gra się skończyła.',
  withoutStop: 'W grze, która toczy się sama, nie ma Stopu, więc zasady dotyczące Stopu nie obowiązują.',
  runsByItself: 'Ta gra toczy się sama. Każda runda trwa do końca czasu, żeby każdy mógł jeszcze dołączyć.',
  lateInAutoplay: 'To dotarło po czasie, więc się nie liczy. Liczy się to, co wysłano na czas.',
  autoplayInOwnTime:
    'Przy `autoplay` wszyscy piszą naraz, więc nie łączy się to z `pace: own-time`. Gra w swoim czasie i tak toczy się sama.',
  correctionOver:
    'Rundę można poprawiać do podliczenia następnej, a ostatnią przez dziesięć minut. Ten czas minął.',
};
