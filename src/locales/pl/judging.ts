import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const rating: Words['rating'] = {
  title: { silent: 'Twoja ocena', table: 'Twoja punktacja' },
  how: {
    silent: 'Wszystko gra? **Zatwierdź**. Jeśli nie, skreśl hasła lub otwórz kategorię.',
    table: 'Wszystko gra? **Zatwierdź**. Jeśli nie, otwórz kategorię i oceń swoje hasło.',
  },
  readOn: 'Dalej są kolejne hasła.',
  confirmCovers: '**Zatwierdź** obejmuje wszystkie strony i kategorie, także te nieotwarte.',
  nothingWritten: 'Nikt nic nie napisał.',
  signs: {
    doubtful: 'wątpliwe, dotknij i sprawdź',
    duplicate: 'powtórka',
    struck: 'skreślone',
    precedent: 'już rozstrzygnięte',
  },
  strikeLines: 'Skreśl hasła',
  wrongLetter: (letter) => `nie na ${letter}`,
  letterOnly: 'sama litera',
  nearMiss: (text) => `prawie jak ${text}`,
  strikeMenu: 'Skreśl kilka naraz',
  whichPartner: (text) => `**${text}** to to samo co…`,
  others: (lines) => `Inne hasła: ${lines}`,
  correcting: 'Popraw punktację',
  correctingHow: 'Skreśl hasła lub otwórz kategorię. Każda zmiana liczy się od razu i widać ją na tablicy.',
};

export const ruling: Words['ruling'] = {
  title: (open) => `⚖️ ${counted(open, 'spór', 'spory', 'sporów')} do rozstrzygnięcia`,
  isValid: (text) => `## Czy **${text}** się liczy?`,
  areSame: (text, other) => `## Czy **${text}** i **${other}** to to samo?`,
  isHiddenValid: '## Czy ukryte hasło zachowuje punkty?',
  isSameAsHidden: (text) => `## Czy ukryte hasło było tym samym co **${text}**?`,
  areHiddenSame: '## Czy oba ukryte hasła były takie same?',
  suggested: (answer) => `Propozycja: ${answer}`,
  own: (answer) => `Twoja ocena: ${answer}`,
  coming: 'W kolejce:',
  withheld: (names) => `Odpowiedzi pozostają ukryte, bo formularz może jeszcze wysłać: ${names}`,
  tally: (objected, agreed) => `Przeciw: ${objected}, bez sprzeciwu: ${agreed}.`,
  all: 'Albo rozstrzygnij całą resztę naraz:',
  done: (round) => `W rundzie ${round} nie masz już nic do rozstrzygnięcia.`,
};
