import type { Words } from '../words.ts';
import { labels } from './labels.ts';
import { ways } from './ways.ts';

export const helpTopics: Words['helpTopics'] = {
  play: {
    title: 'Come si gioca',
    text: [
      'A ogni turno esce una lettera. Trova una parola con quell’iniziale per ogni categoria.',
      {
        withCommands: `1. \`/slf create\` apre una partita. Gli altri premono **${labels.join}**, e tu **${labels.start}**.`,
        without: `1. Premi **${labels.join}**. Chi ha aperto la partita preme **${labels.start}**.`,
      },
      `2. Premi **${labels.write}** e invia le tue parole.`,
      `3. Finito? **${labels.stop}** Niente idee? **${labels.pass}**.`,
      `4. Annulla ciò che non vale, poi **${labels.confirm}**. Vince chi fa più punti.`,
    ],
  },
  rating: {
    title: 'Il voto',
    text: [
      `Dopo la scrittura vedi in privato tutte le risposte. Se no, premi **${labels.rate}**.`,
      `Annulla ciò che non deve valere, o apri una categoria per segnare due risposte come uguali. Poi **${labels.confirm}**.`,
      '❓ indica una risposta di cui dubito. Il suo link apre una ricerca.',
      `Se non siete d’accordo, decide chi conduce. Fino al turno dopo può ancora usare **${labels.correct}**.`,
    ],
  },
  ownTime: {
    title: 'Quando vuoi',
    text: [
      `Non siete online insieme? Scegli **${labels.settings}** → **${ways.names.ownTime}**.`,
      `**${labels.write}** ti mostra la lettera e fa partire il tuo cronometro. Non c’è lo Stop.`,
      'Quando tutti hanno scritto si vota, poi parte un altro turno. Ti avviso quando tocca a te e aspetto 48 ore.',
    ],
  },
  bigGroups: {
    title: 'Gruppi grandi',
    text: [
      'Possono giocare fino a 300 persone. Oltre le 25, ognuna vota una parte delle risposte.',
      `Scegli **${labels.settings}** → **${ways.names.bigGroup}** e la partita va avanti da sola. Chiunque entra con **${labels.write}**, decide la maggioranza e un foglio in ritardo non vale.`,
      'Finisce dopo un turno in cui nessuno scrive.',
      { withCommands: 'Per fare prima, usa l’opzione `autoplay` di `/slf create`.' },
    ],
  },
  computers: {
    title: 'Computer',
    text: [
      `Non c’è nessuno? Premi **${labels.addComputer}** prima di iniziare. Ne giocano fino a cinque.`,
      `In **${labels.settings}** → **${labels.players}** scegli quanti sono e il loro livello.`,
      'Non vedono mai il tuo foglio e non votano. Se giochi solo con loro e ribalti il loro giudizio, la partita non vale per i record.',
      { withCommands: 'Per fare prima, usa `/slf create` con le opzioni `computers` e `level`.' },
    ],
  },
  teams: {
    title: 'Squadre e ospiti',
    text: [
      `Le **squadre** condividono foglio, voto e punti. Si creano in **${labels.settings}** → **${labels.players}**. I compagni possono scrivere insieme.`,
      `Gli **ospiti** sono al tuo tavolo e scrivono su carta. Aggiungili con **${labels.settings}** → **${labels.addGuest}**. Finita la scrittura, ricopi tu i loro fogli.`,
    ],
  },
  settings: {
    title: 'Opzioni e pacchetti',
    text: [
      `In **${labels.settings}**, chi conduce sceglie un pacchetto di categorie, i turni e il tempo. **${labels.typeSettings}** accetta categorie e lettere a piacere.`,
      `In **${labels.moreSettings}** ci sono la lingua, le partite private e il conteggio a voce.`,
      {
        withCommands:
          'Sono anche opzioni di `/slf create`. Chi modera salva i pacchetti del server con `/slf packs`.',
      },
    ],
  },
  houseRules: {
    title: 'Regole della casa',
    text: [
      `Sceglile in **${labels.settings}** → **${labels.houseRules}**, insieme ad altri punteggi e a categorie nuove a ogni turno.`,
    ],
  },
  daily: {
    title: 'Turno del giorno',
    text: [
      `Un server può avere un turno al giorno. Premi **${labels.write}** nel suo messaggio quando vuoi: vedi la lettera e hai due minuti.`,
      `Il messaggio successivo porta il risultato, che i voti possono cambiare per un giorno. Ogni mese è una **${labels.season}**. Con **${labels.remindMe}**, il messaggio ti menziona.`,
      {
        withCommands:
          '`/slf daily` mostra il turno di oggi e la tua serie. Chi modera lo avvia da lì con `time` e `zone`.',
      },
    ],
  },
  results: {
    title: 'Risultati',
    text: [
      `**${labels.mySheet}** mostra tutti i tuoi turni di una partita.`,
      {
        withCommands:
          '`/slf stats` mostra le tue vittorie e i record, `/slf leaderboard` chi vince di più qui. `/slf history` apre le partite passate.',
        without: `Sotto **${labels.more}** trovi **${labels.stats}**, **${labels.leaderboard}** e **${labels.history}**.`,
      },
      `In una partita passata, **${labels.exportCsv}** ti dà una tabella.`,
      'La classifica conta solo le partite con altre persone.',
    ],
  },
  moderating: {
    title: 'Moderazione',
    text: [
      `Qualcuno è lento? La partita offre **${labels.hurry}**, o **${labels.takeOver}** se chi conduce non c’è più.`,
      {
        withCommands:
          'Chi conduce e chi modera può cancellare una risposta offensiva con `/slf hide`, espellere con `/slf kick` e chiudere con `/slf end`.',
        without: `Sotto **${labels.more}**, chi conduce può cancellare una risposta offensiva con **${labels.hide}**, espellere qualcuno o chiudere la partita.`,
      },
      { withCommands: 'Con `/slf precedents`, chi gestisce il server rivede le decisioni che ricordo.' },
    ],
  },
  privacy: {
    title: 'Privacy',
    text: [
      'Conservo il tuo ID Discord, il nome, le risposte e i punti, per la partita e i suoi risultati. Non leggo la tua chat.',
      `In **${labels.privacy}** trovi i dettagli, e puoi scaricare o eliminare i tuoi dati.`,
      { withCommands: 'Puoi anche usare `/slf privacy`.' },
    ],
  },
  commands: {
    title: 'Tutti i comandi',
    text: [
      {
        withCommands: 'Tocca un comando per vedere cosa fa.',
        without: 'Qui ha i comandi solo chi ha aggiunto il bot. Tu giochi con i pulsanti.',
      },
    ],
  },
};

export const help: Words['help'] = {
  menu: 'Altri argomenti',
  points: [
    '⭐ **20** Solo: nessun’altra vale',
    '✅ **10** Unica: ce l’hai solo tu',
    '👥 **5** Doppia: ce l’ha qualcun altro',
    '❌ **0** Non vale, o in bianco',
  ],
  commandGroups: { play: 'Gioca', lead: 'Conduci', lookBack: 'Rivedi', server: 'Server', about: 'Info' },
  withoutCommands: 'Tutto il resto è sotto **Altro**, nel messaggio della partita.',
};
