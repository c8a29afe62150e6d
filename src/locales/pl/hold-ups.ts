import type { Words } from '../words.ts';

export const holdUp: Words['holdUp'] = {
  hurry: (name, when) => `⏰ ${name} pogania! Gra rusza dalej ${when}.`,
  hurried: 'Reszta już wie, że ma się pospieszyć.',
  stalled: (name) => `${name} milczy od trzech minut. Każdy w grze może nacisnąć **Przejmij**.`,
  takeover: (name, initiator, when) =>
    `👑 ${name} przejmie prowadzenie ${when}, chyba że ${initiator} naciśnie **Jestem**.`,
  claimed: (name, initiator, when) =>
    `Jeśli ${initiator} nie odpowie do ${when}, prowadzenie przejmie ${name}.`,
  inherited: (name) => `👑 ${name}, teraz ty prowadzisz grę.`,
  declined: (names) => `📨 Spóźnione i odrzucone kartki: ${names}. Liczy się tylko to, co dotarło na czas.`,
  lateChange: (initiator) =>
    `Twoja zmiana dotarła za późno. Liczy się poprzednia kartka, chyba że ${initiator} przyjmie tę.`,
  tookOver: (name) => `👑 Teraz prowadzi ${name}.`,
  decided: { yes: '✔️ Przyjęta.', no: 'Odrzucona. Liczy się tylko to, co wysłano na czas.' },
  youLead: 'Ty prowadzisz grę.',
  reopened: 'Nie było mnie, gdy skończył się czas, więc macie jeszcze chwilę.',
  idle: 'Od 15 minut nikt w nią nie gra, więc możesz ją zakończyć.',
  idleEnded: 'Tamta gra jest już zakończona. Załóż swoją przez `/slf create`.',
  blocked:
    '⚠️ Nie mogę pisać na kanale gry. Grajcie dalej przez `/slf status`. Osoba prowadząca może użyć tego polecenia na innym kanale, by przenieść tam grę.',
  moved: 'Gra toczy się dalej na tym kanale.',
  late: (initiator) =>
    `Twoja kartka dotarła za późno. Liczy się tylko wtedy, gdy ${initiator} przyjmie ją przed podliczeniem rundy.`,
  lateSheets: (names) => `📨 Spóźnione kartki, liczą się dopiero po przyjęciu: ${names}`,
  lateTitle: '### Spóźnione kartki\nKto już zatwierdził, oceni tylko nowe hasła.',
  lateBy: (name, seconds) => `**${name}**, ${seconds} s po końcu pisania`,
  admitted: (names) => `📨 Przyjęte po czasie: ${names}.`,
  newEntries: 'Nowe hasła',
  newEntriesHow: 'Twoje wcześniejsze oceny zostają. Sprawdź te hasła i **Zatwierdź**.',
};

export const hiding: Words['hiding'] = {
  title: '### Ukryj hasło',
  how: 'Jego treść zniknie z całej gry na zawsze. Punkty zostają.',
  entries: 'Hasła do ukrycia',
  rounds: 'Inna runda',
  round: (round) => `Runda ${round}`,
  none: 'W tej rundzie nie ma już nic do ukrycia.',
  done: '✔️ Ukryto.',
};
