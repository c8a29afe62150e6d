import { SCHEDULE } from '../../game/schedule.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const schedule: Words['schedule'] = {
  result: 'Risultato',
  how: '**Scrivi** ti mostra la lettera e fa partire i tuoi due minuti.',
  closes: (when, time) => `Chiude ${when} (${time})`,
  over: 'Questo turno è finito.',
  players: (count) => `${counted(count, 'foglio', 'fogli')}`,
  somebody: 'qualcuno',
  rarest: 'Le più rare',
  commonest: 'Le più comuni',
  provisional: 'Provvisorio per un giorno.',
  final: 'Definitivo.',
  serverStreak: (days) => `🔥 Serie del server: ${counted(days, 'giorno', 'giorni')}`,
  ownStreak: (days) => `⚡ La tua serie: ${counted(days, 'giorno', 'giorni')}`,
  played: '✔️ Oggi hai già giocato.',
  soFar: (count) => `📝 Fogli finora: ${count}`,
  paused: (days) => `⏸️ In pausa, perché nessuno gioca da ${counted(days, 'giorno', 'giorni')}.`,
  isPaused: '⏸️ È in pausa.',
  resumeHow: 'Chiunque può aprire un nuovo turno con **Riprendi**.',
  ended: 'Il turno del giorno è disattivato.',
  reminder: '🔔 C’è un nuovo turno del giorno.',
  reminderOn: '🔔 Ti menzionerò quando inizia un nuovo turno del giorno.',
  reminderLapses: (days) => `Smetterò se non giochi per ${counted(days, 'giorno', 'giorni')}.`,
  reminderOff: '🔕 Non ti menzionerò più.',
  saved: '✔️ Salvato.',
  when: (time, zone, channel) => `Ogni giorno, ore **${time}** (${zone}), in ${channel}`,
  pack: (name) => `Pacchetto dei nuovi turni: **${name}**`,
  packGone: 'Il pacchetto è stato eliminato, quindi i nuovi turni hanno il solito misto.',
  role: (role) => `Ruolo per chi vince la stagione: ${role}`,
  reminders: (count) => `Promemoria: ${count}`,
  changeHow: 'Per cambiare un’opzione, usa `/slf daily` solo con quella.',
  setUpHow: 'Per avviarlo in questo canale, usa `/slf daily` con `time` e `zone`, per esempio 9:00 e Roma.',
  askModerator: 'Chi modera può avviarlo.',
  turnOffQuestion:
    '### Disattivare il turno del giorno?\nQuello di oggi si chiude ora e viene conteggiato. Serie e promemoria vengono eliminati. Risultati e stagioni restano.',
  cannotPost: 'Il turno del giorno richiede un canale in cui io possa scrivere da solo.',
  noPrivateThread:
    'Il turno del giorno non può stare in un thread privato. Usa un canale o un thread pubblico.',
  privacy:
    '**Turno del giorno:** la tua serie resta finché dura, il promemoria finché non lo togli o smetti di giocare, e i tuoi voti per un giorno.',
  remindersDeleted: 'I tuoi promemoria sono stati eliminati.',
  trouble: {
    channelGone: 'Quel canale è stato eliminato. **Continua qui** porta qui il turno del giorno.',
    forbidden:
      'Discord ha rifiutato il mio ultimo messaggio. Controlla che io possa vedere quel canale e scriverci. Riprovo ogni ora.',
    archived: 'Quel thread è chiuso. Qualcuno deve riaprirlo.',
    filtered:
      'Il filtro del server ha bloccato il mio ultimo messaggio. Chi amministra può esentarmi in AutoMod.',
    mentionsFiltered:
      'Il filtro del server ha bloccato gli ultimi promemoria. Chi amministra può esentarmi in AutoMod.',
  },
  refusal: {
    serverOnly: 'Il turno del giorno esiste solo nei server. Qui puoi giocare con `/slf create`.',
    needsTimeAndZone: 'Per avviare il turno del giorno servono `time` e `zone`, per esempio 9:00 e Roma.',
    notSetUp: 'Questo server non ha un turno del giorno.',
    remindersFull: `Avviso al massimo ${SCHEDULE.reminders} persone per server, e l’elenco è pieno.`,
    needsChannel: 'Non raggiungo più il canale del turno del giorno. Chi modera deve impostarlo di nuovo.',
    changedMeanwhile: 'Il turno del giorno è appena cambiato. Riprova.',
  },
};
