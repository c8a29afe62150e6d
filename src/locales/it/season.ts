import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const season: Words['season'] = {
  title: (month) => `### Stagione · ${month}`,
  over: (month) => `### 🏆 La stagione è finita · ${month}`,
  final: (days) => `Classifica finale dopo ${counted(days, 'giorno', 'giorni')}`,
  running: (days) =>
    `Dopo ${counted(days, 'giorno', 'giorni')}. Un giorno conta quando il suo risultato è definitivo.`,
  noDayYet:
    'Non conta ancora nessun giorno. Un turno del giorno conta quando il suo risultato è definitivo, se hanno giocato almeno in due.',
  points: (points) => `**${counted(points, 'punto', 'punti')}**`,
  details: (days, wins) =>
    `${counted(days, 'giorno giocato', 'giorni giocati')} · ${counted(wins, 'vittoria', 'vittorie')}`,
  howItCounts: (first, rest) =>
    `I primi posti di un giorno valgono ${first} punti, gli altri ${rest}. I giorni con una sola persona non contano.`,
  prize: (role) => `Chi vince la stagione riceve ${role}.`,
  roleGiven: (role) => `Il primo posto tiene ${role} fino alla fine della prossima stagione.`,
  roleNotGiven: (role) => `Non ho potuto assegnare ${role}.`,
  unfitRole: (role) => `${role} non può essere il ruolo di chi vince.`,
  allowRoles: 'Consentimi di Gestire i ruoli',
  auditLog: (month) => `Stagione ${month} del turno del giorno`,
  trouble: {
    roleGone: 'Il ruolo non esiste più.',
    notAssignable: 'Lo gestisce Discord, quindi nessuno può assegnarlo.',
    hasPermissions: 'Ha permessi che `@everyone` non ha, e un premio non deve dare potere.',
    opensChannel: 'Un canale gli concede permessi propri, e un premio non deve dare potere.',
    callerMayNot: 'Ti serve Gestire i ruoli su questo server per farlo assegnare.',
    aboveCaller: 'Non è sotto il tuo ruolo più alto, quindi tu non potresti assegnarlo.',
    botAbsent: 'Non sono membro di questo server. Un admin può aggiungermi.',
    botMayNot: 'Mi manca il permesso Gestire i ruoli.',
    aboveBot:
      'Non è sotto il mio ruolo più alto. Un admin può spostare il mio più in alto in Impostazioni del server → Ruoli.',
    twoFactor:
      'Questo server richiede l’autenticazione a due fattori, e chi gestisce questo bot non l’ha attivata.',
    winnerLeft: 'Chi ha vinto non è più su questo server.',
    refused:
      'Discord ha rifiutato. Controlla che io abbia Gestire i ruoli e che il mio ruolo sia sopra questo.',
  },
};
