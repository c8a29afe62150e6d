import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const seats: Words['seats'] = {
  title: 'Mitspielende',
  team: (number) => `Team ${number}`,
  computer: (number) => `Computer ${number}`,
  guestOf: (name) => `Gast von ${name}`,
  levels: { easy: 'Leicht', normal: 'Normal', hard: 'Schwer' },
  levelHints: {
    easy: 'Langsam, mit Lücken und bekannten Antworten',
    normal: 'Ein fairer Gegner für Erwachsene',
    hard: 'Füllt fast alles aus und ruft Stopp',
  },
  level: (name) => `Computer: ${name}`,
  computers: (count) => (count === 0 ? 'Keine Computer' : counted(count, 'Computer', 'Computer')),
  teams: (count) => (count === 0 ? 'Keine Teams' : counted(count, 'Team', 'Teams')),
  cannotAnswer: (categories) => `Computer kennen keine Antworten für: ${categories}`,
  cannotAnswerFresh: 'Für die meisten wechselnden Kategorien kennen Computer keine Antworten.',
  switchMenu: 'Team wechseln',
  inTeam: (team) => `Du bist in **${team}**.`,
  guestField: 'Name',
  guestHint: 'Jemand am Tisch ohne Discord. Du tippst den Zettel ab',
  guestAdded: (name) =>
    `${name} ist dabei und schreibt auf Papier. Du tippst den Zettel nach jeder Runde ab.`,
  writeFor: (name) => `Für ${name} schreiben`,
  sheetOf: (name) => `Zettel von ${name}`,
  typingTitle: 'Zettel abtippen',
  typingHow: (typists, guests) => `${typists}, bitte die Papierzettel abtippen: ${guests}`,
  clash: (names) => `⚠️ Jemand aus deinem Team war schneller. Dein Wort wurde nicht gespeichert für: ${names}`,
  checkSheet: 'Prüfe diesen Zettel. Nach **Fertig** lässt er sich nicht mehr ändern.',
  typeNow: 'Tipp den Papierzettel ab. Vorher sieht niemand ein Wort.',
  awaitTyping: (guests) => `Wir warten auf die Papierzettel: ${guests}`,
  withoutGuests: (guests) => `**Ohne diese Zettel weitermachen?**\n${guests}`,
  removeMenu: 'Jemanden entfernen',
  removeQuestion: (name) => `**${name} für den Rest des Spiels entfernen?**`,
  handoverMenu: 'Spielleitung abgeben',
  against: (level, wins, games) => `🤖 ${level}: **${wins}** von ${games} gewonnen`,
  tooManySides: `Ein Spiel hat ${LIMITS.players} Plätze, davon bis zu ${LIMITS.guests} für Gäste und ${LIMITS.computers} für Computer.`,
};
