import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const seats: Words['seats'] = {
  title: 'Partecipanti',
  team: (number) => `Squadra ${number}`,
  computer: (number) => `Computer ${number}`,
  guestOf: (name) => `ospite di ${name}`,
  levels: { easy: 'Facile', normal: 'Normale', hard: 'Difficile' },
  levelHints: {
    easy: 'Lento, con caselle vuote e risposte scontate',
    normal: 'Una sfida alla pari per una persona adulta',
    hard: 'Riempie quasi tutto e dice Stop',
  },
  level: (name) => `Computer: ${name}`,
  computers: (count) => (count === 0 ? 'Nessun computer' : `${count} computer`),
  teams: (count) => (count === 0 ? 'Senza squadre' : counted(count, 'squadra', 'squadre')),
  cannotAnswer: (categories) => `I computer non conoscono risposte per: ${categories}`,
  cannotAnswerFresh: 'I computer non conoscono risposte per la maggior parte delle categorie extra.',
  switchMenu: 'Cambia squadra',
  inTeam: (team) => `Sei nella **${team}**.`,
  guestField: 'Nome',
  guestHint: 'Una persona al tuo tavolo senza Discord. Il suo foglio lo ricopi tu',
  guestAdded: (name) => `${name} è della partita. Scrive su carta, e tu ricopi dopo ogni turno.`,
  writeFor: (name) => `Scrivi per ${name}`,
  sheetOf: (name) => `Foglio di ${name}`,
  typingTitle: 'Fogli di carta',
  typingHow: (typists, guests) => `${typists}, è ora di ricopiare i fogli di carta: ${guests}`,
  clash: (names) =>
    `⚠️ Qualcuno della tua squadra ha fatto prima, quindi la tua risposta non è stata salvata per: ${names}`,
  checkSheet: 'Controlla questo foglio. Dopo **Fatto** non si può più modificare.',
  typeNow: 'Ricopia quello che c’è su carta. Fino ad allora nessuno vede le risposte.',
  awaitTyping: (guests) => `In attesa dei fogli di carta: ${guests}`,
  withoutGuests: (guests) => `**Andare avanti senza questi fogli?**\n${guests}`,
  removeMenu: 'Espelli qualcuno',
  removeQuestion: (name) => `**Espellere ${name} per il resto della partita?**`,
  handoverMenu: 'Passa la conduzione',
  against: (level, wins, games) => `🤖 ${level}: vittorie **${wins}** su ${games}`,
  tooManySides: `In una partita c’è posto per ${LIMITS.players} partecipanti, compresi fino a ${LIMITS.guests} ospiti e ${LIMITS.computers} computer.`,
};
