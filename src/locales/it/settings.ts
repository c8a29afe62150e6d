import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const settings: Words['settings'] = {
  title: 'Opzioni',
  hint: 'Le modifiche valgono subito.',
  packMenu: 'Categorie: scegli un pacchetto',
  ownPackMenu: 'Pacchetti salvati qui',
  surprise: 'Sorprendimi',
  surpriseHint: 'Sei categorie estratte da tutti i pacchetti',
  menu: {
    rounds: 'Turni',
    timeout: 'Limite di tempo',
    grace: 'Margine',
    scoring: 'Votazione',
    language: 'Lingua',
    form: 'Modulo',
    points: 'Punti',
    fresh: 'Categorie extra',
    teams: 'Squadre',
    computers: 'Computer',
    level: 'Livello',
    host: 'Il tuo ruolo',
    private: 'Chi può entrare',
  },
  timeout: (seconds) => `${counted(seconds, 'secondo', 'secondi')} per scrivere`,
  noTimeout: 'Senza limite di tempo',
  grace: (seconds) =>
    seconds === 0 ? 'Nessun margine dopo lo Stop' : `${seconds} s di margine dopo lo Stop`,
  scoring: { silent: 'Voto segreto', table: 'Punti ad alta voce' },
  form: { box: 'Un modulo con un riquadro', pages: 'Un campo per ogni categoria' },
  scoringHint: {
    silent: 'Si vota in privato, e chi conduce decide i casi contesi',
    table: 'Tutti i fogli sono visibili. Se ne parla e segni tu i tuoi punti',
  },
  formHint: {
    box: 'Oltre le cinque categorie, le ultime condividono un campo. Il più rapido',
    pages: 'Oltre le cinque categorie, servono più moduli',
  },
  host: { false: 'Gioco anch’io', true: 'Conduco senza giocare' },
  initiatorRole: { false: 'Gioca anche chi conduce', true: 'Chi conduce non gioca' },
  private: { false: 'Può entrare chiunque', true: 'Solo su invito' },
  field: {
    categories: 'Categorie',
    letters: 'Lettere',
    rounds: 'Turni',
    timeout: 'Limite di tempo in secondi',
    grace: 'Margine in secondi',
    name: 'Nome',
    answers: 'Risposte',
  },
  answersHint: (most) => `Facoltativo. Una categoria per riga. Fino a ${most} caratteri`,
  answersExample: 'Frutta: mela, pera, ciliegia\nAnimale: gatto, cane',
  categoriesHint: 'Una per riga, o con le virgole',
  timeoutHint: 'Lascia vuoto per giocare senza limite',
  graceHint: 'Tempo per inviare un modulo aperto dopo lo Stop',
  defaultsSaved: '✔️ Qui le nuove partite iniziano con queste opzioni.',
  mailsVoid: (mails) =>
    `⚠️ Il vecchio ID non fa più entrare nessuno, e compare in ${counted(mails, 'invito', 'inviti')} via e-mail.`,
  mailsMaybeVoid: (mails) =>
    `⚠️ Gli inviti spediti via e-mail quando poteva entrare chiunque (al massimo ${mails}) non funzionano più.`,
  inviteAgain: 'Non conservo gli indirizzi. Invita di nuovo chi manca con `/slf invite emails:`.',
  mailsLeft: (mails) =>
    `Questa partita ${mails === 0 ? 'non può inviare altre e-mail' : `può inviare ancora solo ${mails} e-mail`}, quindi dai tu il nuovo ID alle altre persone.`,
  replaceQuestion: (name, categories) =>
    `Hai già il pacchetto **${name}**: ${categories}\n**Sostituirlo con questo?** Per tenerli entrambi, scegli un altro nome.`,
  packsTitle: '### Pacchetti salvati qui',
  noPacks: 'Ancora nessuno. Un pacchetto salvato qui compare in **Opzioni** e in `/slf create pack:`.',
  pack: (name, categories) => `**${name}** · ${counted(categories, 'categoria', 'categorie')}`,
  answers: (count) => counted(count, 'risposta', 'risposte'),
  answersSaved: (counts) => `✔️ Risposte salvate: ${counts}`,
  editMenu: 'Modifica un pacchetto',
  deleteMenu: 'Elimina un pacchetto',
  deleted: (name) => `Ho eliminato **${name}**. Le sue categorie erano:`,
  deletedWithAnswers: (name) => `Ho eliminato **${name}**. Per recuperarlo, apri il modulo e invialo.`,
  defaultsTitle: '### Opzioni predefinite',
  noDefaults:
    'Le solite. Per cambiarle, apri una partita e premi **Opzioni**, **Altre opzioni**, **Rendi predefinite**.',
};
