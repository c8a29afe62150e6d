import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const refusal: Words['refusal'] = {
  noCategories: 'Non trovo nessuna categoria. Scrivile così: `Nomi, Cose, Città`',
  tooManyCategories: (count) => `Sono ${count} categorie, e il massimo è ${LIMITS.categories}.`,
  categoryTooLong: (name) =>
    `“${name}” supera il limite di ${LIMITS.categoryLength} caratteri. Accorciala, o separa le categorie con le virgole.`,
  categoryRepeated: (name) => `“${name}” è due volte nell’elenco. Indica ogni categoria una volta sola.`,
  noLetters: 'Non trovo nessuna lettera. Scrivile così: `ABCDE` o `A-M`',
  notALetter: (text) => `“${text}” non è una lettera. Scrivile così: \`ABCDE\` o \`A-M\``,
  tooManyLetters: (count) => `Sono ${count} lettere, e il massimo è ${LIMITS.letters}.`,
  tooManyRounds: (rounds, letters) =>
    `Nessuna lettera esce due volte, quindi ${counted(letters, 'lettera non basta', 'lettere non bastano')} per ${rounds} turni. Scegli meno turni o più lettere.`,
  outOfRange: (option, min, max) => `Per \`${option}\` scegli un valore da ${min} a ${max}.`,
  unknownGame: (id) =>
    `Qui non c’è nessuna partita \`${id}\`. Controlla l’ID o aprine una con \`/slf create\`.`,
  notAGameId: (typed) =>
    `“${typed}” non è un ID partita. Un ID ha sei caratteri tra lettere e cifre, come \`K7M2PQ\`.`,
  noGameHere:
    'In questo canale non c’è nessuna partita. Aprine una con `/slf create`, o entra in un’altra con `/slf join` e il suo ID.',
  severalGames: (channels) => `Sei in più partite. Usa il comando nel canale della partita: ${channels}`,
  venueBusy: (id) =>
    `In questo canale c’è già una partita (\`${id}\`). Per una nuova, usa un altro canale o un thread.`,
  missingPermissions: (names) =>
    `Non posso scrivere nel canale della partita. Chiedi a chi amministra di darmi questi permessi: ${names}`,
  permission: {
    ViewChannel: 'Visualizzare il canale',
    SendMessages: 'Inviare messaggi',
    SendMessagesInThreads: 'Inviare messaggi nei thread',
  },
  notFromHere: 'Funziona solo dove è stata giocata la partita.',
  noMailInDm:
    'Un’e-mail non fa entrare nessuno in un DM o in un gruppo. Aggiungi la persona su Discord, e potrà giocare.',
  boardWouldBePrivate:
    'Discord mostrerebbe la partita solo a te, quindi non l’ho aperta. Qui ti servono **Inviare messaggi** e **Usare app esterne**, oppure chi amministra può aggiungermi al server.',
  outdated: 'Questo non è più attuale. `/slf status` mostra a che punto è la partita.',
  notPlaying: 'Non sei in questa partita.',
  kicked: 'Chi conduce o modera ti ha messo fuori da questa partita. Puoi giocare la prossima.',
  gameFull: `La partita è al completo: si gioca in ${LIMITS.players} alla volta, ${LIMITS.seats} in tutto. Aprine un’altra in un canale diverso.`,
  teamsFixed: 'A partita iniziata non si cambia più squadra.',
  guestName: `Ogni ospite ha bisogno di un nome di al massimo ${LIMITS.nameLength} caratteri.`,
  deadLink: 'Questo link non vale più. Chiedine uno nuovo a chi gioca.',
  seatGone: 'Questo browser non ha più un posto in quella partita.',
  seatName: `Scrivi un nome di al massimo ${LIMITS.nameLength} caratteri.`,
  nameTaken: 'In questa partita qualcuno si chiama già così. Scegli un altro nome.',
  noSeatOfName: 'Qui nessuno gioca nel browser con quel nome. Controlla come si scrive.',
  tooManySeatRequests: 'In troppi hanno chiesto un posto. Chiedi un nuovo link a chi conduce la partita.',
  onlyOnDiscord: 'Funziona solo su Discord.',
  browserCannotLead: 'Chi gioca nel browser non può condurre. Scegli qualcuno che è su Discord.',
  browserHasSeat: 'Questo browser ha già un altro posto nella partita. Apri il link in un altro.',
  guestRepeated: (name) => `Hai già aggiunto ${name}. Per un’altra persona, scegli un altro nome.`,
  notYourGuest: 'Solo chi ha aggiunto quell’ospite può scrivere al suo posto.',
  initiatorOnly: (name) => `Può farlo solo ${name}, che conduce la partita.`,
  initiatorOrModerator: (name) => `Può farlo solo ${name}, che conduce la partita, o chi modera.`,
  notAPlayer: (name) => `${name} non gioca in questa partita. Scegli tra chi sta giocando.`,
  kickSelf: 'Per uscire tu dalla partita, usa `/slf leave`.',
  nobodyMentioned:
    'Non trovo nessuno da invitare. In `players` scrivi @ e scegli le persone dall’elenco, oppure incolla gli indirizzi in `emails`.',
  tooManyMentions: `Puoi invitare fino a ${LIMITS.mentionsPerInvitation} persone alla volta.`,
  playsNextRound: 'Questo turno è iniziato senza di te.',
  notStarted: 'La partita non è ancora iniziata.',
  roundUnderWay: (round) => `Il turno ${round} è già in corso.`,
  stillWriting: 'Si sta ancora scrivendo.',
  writingOver: 'Troppo tardi: in questo turno non si scrive più. Conta ciò che è stato inviato in tempo.',
  needsConfirmation: 'Prima serve una conferma.',
  ratingChanged:
    '⚠️ Qualcosa è cambiato da quando hai aperto questa schermata. Controlla e conferma di nuovo.',
  stillRating: 'La votazione non è ancora finita.',
  ratingOver: 'La votazione di questo turno è finita.',
  roundOver: (round) => `Il turno ${round} è finito.`,
  gameOver: 'Questa partita è finita.',
  sheetIncomplete: 'Per dire Stop serve il foglio completo.',
  missing: (names) => `Da riempire: ${names}`,
  tooShort: (names) => `Risposta troppo corta: ${names}`,
  wrongLetter: (letter, names) => `Deve iniziare per ${letter}: ${names}`,
  entryTooLong: (name) =>
    `La tua risposta per ${name} supera il limite di ${LIMITS.entryLength} caratteri. Accorciala.`,
  notYourLine: 'Quando si gioca ad alta voce, dai i punti solo alle tue risposte.',
  partnerStruck: 'Nel frattempo quella risposta è stata annullata. Scegline un’altra.',
  noSheets: 'In questa partita non hai turni conteggiati.',
  unexpected: 'Qualcosa è andato storto da parte mia. Riprova.',
  slow: 'Ci sta mettendo troppo. Se questo messaggio non cambia tra poco, riprova.',
  unavailable: 'Al momento non raggiungo il mio database. Riprova tra poco.',
  unreadableGame:
    'Il salvataggio di questa partita è danneggiato, quindi non può continuare. `/slf create` ne apre una nuova.',
  newerFormat:
    'C’è di mezzo qualcosa che ha salvato una mia versione più recente, quindi l’ho lasciato com’è. Chi gestisce il bot deve usare quella versione.',
  alreadyDone: 'È già così.',
  repeated: 'È già stato fatto.',
  overtaken:
    'Mi è arrivato dopo qualcosa che hai fatto più tardi, quindi l’ho ignorato. Rifallo, se lo vuoi ancora.',
  tooManyGames: `Questo server ha ${LIMITS.liveGamesPerServer} partite in corso, cioè il massimo. Prima terminane una.`,
  tooManyOwnGames: `Conduci ${LIMITS.liveGamesPerInitiator} partite su questo server, cioè il massimo. Prima terminane una.`,
  tooManyShares: `Puoi condividere ${LIMITS.sharesPerHour} classifiche all’ora. Riprova più tardi.`,
  tooManyFiles: `Puoi scaricare ${LIMITS.filesPerHour} file all’ora. Riprova più tardi.`,
  tooManyWaiting: `Stai già aspettando ${LIMITS.waitingPerPerson} file o immagini, cioè il massimo. Riprova quando sono arrivati.`,
  queueFull: `Ci sono ${LIMITS.waitingInAll} file o immagini in attesa, cioè il massimo. Riprova tra un attimo.`,
  tooManyInvitations: `Puoi invitare ${LIMITS.invitationsPerHour} persone all’ora. Condividi invece l’ID della partita.`,
  tooFast: `Sono più di ${LIMITS.actionsPerMinute} azioni al minuto. Aspetta un attimo.`,
  tooEarlyToHurry: 'Per sollecitare chi manca, deve aver finito almeno la metà.',
  finishYourselfFirst: 'Solo chi ha passato o confermato può sollecitare chi manca.',
  waitsForYou: 'Chi conduce ha finito, e il turno aspetta te.',
  tooEarlyToTakeOver: (name) => `Puoi subentrare quando la partita aspetta ${name} da tre minuti.`,
  notIdle: 'Nel frattempo qualcuno ha ripreso a giocare, quindi la partita resta aperta.',
  correctionOver:
    'Un turno si può correggere finché non inizia il successivo, l’ultimo per dieci minuti. Il tempo è scaduto.',
  nothingToHide: 'In questa partita non è ancora stata mostrata nessuna risposta.',
  notYourGame: 'Non sei in questa partita. Aprine una tua con `/slf create`.',
  venueBusyPrivate: 'In questo canale c’è già una partita, solo su invito. Usa un altro canale o un thread.',
  inviteOnly: 'Questa partita è solo su invito. Chiedi a chi gioca di invitarti o di dirti l’ID.',
  moderatorOnly: 'Può farlo solo chi modera, cioè chi ha il permesso Gestire i messaggi in questo canale.',
  hostsOnly: 'Conduci questa partita senza giocare.',
  nobodyToPlay: 'Tu conduci soltanto, quindi prima deve entrare qualcuno.',
  noSpareLetter: 'Le lettere rimaste servono tutte per i prossimi turni.',
  letterSkipped: 'Quella lettera è stata saltata.',
  fixedAfterStart: 'A partita iniziata si possono cambiare solo le categorie, il numero di turni e i tempi.',
  notPoints: (typed) =>
    `Non riesco a leggere “${typed}” come punti. Indica tre numeri interi per Solo, Unica e Doppia, come \`15/10/5\`.`,
  unknownHouseRule: (name, known) => `“${name}” non è una regola della casa. Scegli tra: ${known}`,
  tooManyFresh: (chosen, fresh) =>
    `Un turno ha al massimo ${LIMITS.categories} categorie, ma ${counted(chosen, 'scelta', 'scelte')} e ${fresh} extra fanno ${chosen + fresh}. Togline qualcuna.`,
  noStop:
    'Questa partita si gioca senza Stop. Si smette di scrivere quando passano tutti, con **Sollecita** o allo scadere del tempo.',
  tooEarlyToStop: (seconds) => `Con le regole di questa partita, puoi dire Stop tra ${seconds} s.`,
  notAFavourite: 'La tua preferita deve essere una risposta valida di un’altra persona.',
  cannotShare:
    'Discord lo mostrerebbe solo a te, perché in questo canale non puoi scrivere o usare app esterne.',
  tooManyPacks: `Qui c’è posto per ${LIMITS.packsPerServer} pacchetti. Prima eliminane uno.`,
  notAnAmount: (option, typed) => `Non riesco a leggere “${typed}” come \`${option}\`. Scrivi un numero.`,
  unknownPack: (name) =>
    `Il pacchetto “${name}” non esiste. Scegline uno dall’elenco che si apre mentre scrivi.`,
  answersTooLong: (count) =>
    `Le risposte hanno ${count} caratteri e c’è posto per ${LIMITS.packAnswersLength}. Spostane alcune in un altro pacchetto.`,
  answerTooLong: (name) =>
    `«${name}» è troppo lunga: una risposta può avere ${LIMITS.entryLength} caratteri. Separa le risposte con le virgole.`,
  answersOfOtherCategory: (name) =>
    `«${name}» non è una categoria del pacchetto. Aggiungila o correggi la riga. Una risposta con i due punti va tra virgolette.`,
  answersWithoutCategory: (name) =>
    `Non so a quale categoria appartenga «${name}». Inizia la riga con la categoria e i due punti.`,
  packNameMissing: 'Al pacchetto serve un nome con almeno una lettera o una cifra.',
  managerOnly: 'Può farlo solo chi ha il permesso Gestire il server.',
};
