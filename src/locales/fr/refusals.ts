import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const refusal: Words['refusal'] = {
  noCategories: 'Je n’y trouve aucune catégorie. Écris-les comme ceci : `Prénom, Pays, Ville`',
  tooManyCategories: (count) => `Ça fait ${count} catégories. Le maximum est de ${LIMITS.categories}.`,
  categoryTooLong: (name) =>
    `« ${name} » dépasse ${LIMITS.categoryLength} caractères. Raccourcis, ou sépare les catégories par des virgules.`,
  categoryRepeated: (name) =>
    `« ${name} » est deux fois dans la liste. Donne chaque catégorie une seule fois.`,
  noLetters: 'Je n’y trouve aucune lettre. Écris-les comme ceci : `ABCDE` ou `A-M`',
  notALetter: (text) => `« ${text} » n’est pas une lettre. Écris-les comme ceci : \`ABCDE\` ou \`A-M\``,
  tooManyLetters: (count) => `Ça fait ${count} lettres. Le maximum est de ${LIMITS.letters}.`,
  tooManyRounds: (rounds, letters) =>
    `Aucune lettre ne sort deux fois, donc ${counted(letters, 'lettre ne suffit', 'lettres ne suffisent')} pas pour ${rounds} manches. Choisis moins de manches ou plus de lettres.`,
  outOfRange: (option, min, max) => `Choisis \`${option}\` entre ${min} et ${max}.`,
  unknownGame: (id) =>
    `Il n’y a pas de partie \`${id}\` ici. Vérifie l’ID, ou ouvres-en une avec \`/slf create\`.`,
  notAGameId: (typed) =>
    `« ${typed} » n’est pas un ID de partie. Un ID a six caractères, lettres ou chiffres, comme \`K7M2PQ\`.`,
  noGameHere:
    'Il n’y a pas de partie dans ce salon. Ouvres-en une avec `/slf create`, ou rejoins-en une avec `/slf join` et son ID.',
  severalGames: (channels) =>
    `Tu es dans plusieurs parties. Utilise la commande dans le salon de la partie : ${channels}`,
  venueBusy: (id) =>
    `Ce salon a déjà une partie (\`${id}\`). Pour en ouvrir une autre, prends un autre salon ou un fil.`,
  missingPermissions: (names) =>
    `Je ne peux pas écrire dans le salon de la partie. Demande aux admins de m’accorder : ${names}`,
  permission: {
    ViewChannel: 'Voir le salon',
    SendMessages: 'Envoyer des messages',
    SendMessagesInThreads: 'Envoyer des messages dans les fils',
  },
  notFromHere: 'Ça ne marche que là où la partie a été jouée.',
  noMailInDm:
    'Un e-mail ne fait entrer personne dans un MP ou un groupe. Ajoute ces personnes sur Discord, et elles pourront jouer.',
  boardWouldBePrivate:
    'Discord ne montrerait la partie qu’à toi, je ne l’ai donc pas ouverte. Il te faut ici **Envoyer des messages** et **Utiliser des applications externes**, ou alors les admins peuvent m’ajouter au serveur.',
  outdated: 'Ce n’est plus d’actualité. `/slf status` montre où en est la partie.',
  notPlaying: 'Tu n’es pas dans cette partie.',
  kicked: 'Cette partie continue sans toi, suite à ton exclusion. Tu pourras jouer la prochaine.',
  gameFull: `La partie est complète : ${LIMITS.players} personnes à la fois, ${LIMITS.seats} en tout. Ouvres-en une autre dans un autre salon.`,
  teamsFixed: 'Une fois la partie lancée, on ne change plus d’équipe.',
  guestName: `Il faut un nom de ${LIMITS.nameLength} caractères au plus.`,
  deadLink: 'Ce lien ne fonctionne plus. Demandes-en un nouveau à quelqu’un de la partie.',
  seatGone: 'Ce navigateur n’a plus de place dans cette partie.',
  seatName: `Saisis un nom de ${LIMITS.nameLength} caractères au plus.`,
  nameTaken: 'Quelqu’un porte déjà ce nom dans la partie. Choisis-en un autre.',
  noSeatOfName: 'Personne ne joue ici dans un navigateur sous ce nom. Vérifie l’orthographe.',
  tooManySeatRequests:
    'Trop de places ont été demandées. Demande un nouveau lien à la personne qui mène la partie.',
  onlyOnDiscord: 'Cela ne fonctionne que dans Discord.',
  browserCannotLead:
    'On ne peut pas mener la partie depuis un navigateur. Choisis quelqu’un qui est sur Discord.',
  browserHasSeat: 'Ce navigateur a déjà une autre place dans la partie. Ouvre le lien dans un autre.',
  guestRepeated: (name) => `Tu as déjà ajouté ${name}. Pour une deuxième personne, choisis un autre nom.`,
  notYourGuest: 'Pour écrire à la place de cette personne, il faut l’avoir ajoutée.',
  initiatorOnly: (name) => `C’est réservé à ${name}, qui mène la partie.`,
  initiatorOrModerator: (name) => `C’est réservé à ${name}, qui mène la partie, et à la modération.`,
  notAPlayer: (name) => `${name} ne joue pas dans cette partie. Choisis quelqu’un qui joue.`,
  kickSelf: 'Pour quitter la partie toi-même, utilise `/slf leave`.',
  nobodyMentioned:
    'Je ne trouve personne à inviter. Dans `players`, tape @ et choisis dans la liste, ou colle des adresses dans `emails`.',
  tooManyMentions: `Tu peux inviter jusqu’à ${LIMITS.mentionsPerInvitation} personnes à la fois.`,
  playsNextRound: 'Cette manche a commencé sans toi.',
  notStarted: 'La partie n’a pas encore commencé.',
  roundUnderWay: (round) => `La manche ${round} est déjà en cours.`,
  stillWriting: 'On n’a pas encore fini d’écrire.',
  writingOver: 'Trop tard : on a posé les stylos pour cette manche. Ce qui a été envoyé à temps compte.',
  needsConfirmation: 'Il faut d’abord confirmer.',
  ratingChanged: '⚠️ Quelque chose a changé depuis que tu as ouvert ceci. Vérifie et reconfirme.',
  stillRating: 'Le vote n’est pas encore fini.',
  ratingOver: 'Le vote est fini pour cette manche.',
  roundOver: (round) => `La manche ${round} est terminée.`,
  gameOver: 'Cette partie est terminée.',
  sheetIncomplete: 'Pour crier Stop, il faut une feuille remplie.',
  missing: (names) => `Il manque : ${names}`,
  tooShort: (names) => `Trop court : ${names}`,
  wrongLetter: (letter, names) => `Doit commencer par ${letter} : ${names}`,
  entryTooLong: (name) => `Ta réponse pour ${name} dépasse ${LIMITS.entryLength} caractères. Raccourcis-la.`,
  notYourLine: 'À voix haute, on ne corrige que ses propres réponses.',
  partnerStruck: 'Cette réponse a été barrée entre-temps. Choisis-en une autre.',
  noSheets: 'Tu n’as aucune manche comptée dans cette partie.',
  unexpected: 'Il y a eu un problème de mon côté. Réessaie.',
  slow: 'Ça prend plus de temps que prévu. Si ce message ne change pas dans un instant, réessaie.',
  unavailable: 'Je n’arrive pas à joindre ma base de données. Réessaie dans un instant.',
  unreadableGame:
    'La sauvegarde de cette partie est abîmée, elle ne peut pas continuer. `/slf create` en ouvre une nouvelle.',
  newerFormat:
    'Cela touche à des données enregistrées par une version plus récente du bot, alors je n’ai rien changé. L’hébergeur doit lancer cette version.',
  alreadyDone: 'C’est déjà le cas.',
  repeated: 'C’est déjà fait.',
  overtaken:
    'Ça m’est parvenu après une de tes actions plus récentes, alors je l’ai ignoré. Recommence si tu y tiens.',
  tooManyGames: `Ce serveur a ${LIMITS.liveGamesPerServer} parties en cours, c’est le maximum. Arrêtes-en une d’abord.`,
  tooManyOwnGames: `Tu mènes ${LIMITS.liveGamesPerInitiator} parties sur ce serveur, c’est le maximum. Arrêtes-en une d’abord.`,
  tooManyShares: `Tu peux partager ${LIMITS.sharesPerHour} classements par heure. Réessaie plus tard.`,
  tooManyFiles: `Tu peux télécharger ${LIMITS.filesPerHour} fichiers par heure. Réessaie plus tard.`,
  tooManyWaiting: `Tu attends déjà ${LIMITS.waitingPerPerson} fichiers ou images, c’est le maximum. Réessaie quand ils seront arrivés.`,
  queueFull: `${LIMITS.waitingInAll} fichiers ou images sont en attente, c’est le maximum. Réessaie dans un instant.`,
  tooManyInvitations: `Tu peux inviter ${LIMITS.invitationsPerHour} personnes par heure. Partage plutôt l’ID de la partie.`,
  tooFast: `Ça fait plus de ${LIMITS.actionsPerMinute} actions par minute. Attends un peu.`,
  tooEarlyToHurry: 'Il faut qu’au moins la moitié ait fini pour presser les autres.',
  finishYourselfFirst: 'Il faut avoir passé ou confirmé pour presser les autres.',
  waitsForYou: 'La personne qui mène a fini, et c’est toi qu’on attend.',
  tooEarlyToTakeOver: (name) =>
    `Tu pourras prendre la main quand la partie aura attendu ${name} trois minutes.`,
  notIdle: 'Quelqu’un a joué entre-temps, donc la partie continue.',
  correctionOver:
    'On peut corriger une manche jusqu’au début de la suivante, et la dernière pendant dix minutes. Ce délai est passé.',
  nothingToHide: 'Aucune réponse n’a encore été montrée dans cette partie.',
  notYourGame: 'Tu n’es pas dans cette partie. Ouvre la tienne avec `/slf create`.',
  venueBusyPrivate: 'Ce salon a déjà une partie, sur invitation. Prends un autre salon ou un fil.',
  inviteOnly:
    'Cette partie est sur invitation. Demande à quelqu’un qui joue de t’inviter ou de te donner son ID.',
  moderatorOnly: 'C’est réservé à la modération : il faut la permission Gérer les messages dans ce salon.',
  hostsOnly: 'Tu animes cette partie sans jouer.',
  nobodyToPlay: 'Tu ne fais qu’animer, il faut donc d’abord que quelqu’un rejoigne la partie.',
  noSpareLetter: 'Il faut toutes les lettres qui restent pour les manches à venir.',
  letterSkipped: 'Cette lettre a été écartée.',
  fixedAfterStart:
    'Une fois la partie lancée, on ne peut changer que les catégories, le nombre de manches et les durées.',
  notPoints: (typed) =>
    `« ${typed} » n’est pas un barème. Donne trois nombres entiers pour Solo, Unique et Doublon, comme \`15/10/5\`.`,
  unknownHouseRule: (name, known) => `« ${name} » n’est pas une règle maison. Choisis parmi : ${known}`,
  tooManyFresh: (chosen, fresh) =>
    `Une manche a au plus ${LIMITS.categories} catégories, mais ${counted(chosen, 'choisie', 'choisies')} et ${fresh} en bonus, ça fait ${chosen + fresh}. Enlèves-en d’un côté ou de l’autre.`,
  noStop:
    'Cette partie se joue sans Stop. On arrête d’écrire quand tout le monde a passé, avec **Plus vite**, ou à la fin du chrono.',
  tooEarlyToStop: (seconds) =>
    `Avec les règles maison de cette partie, le Stop sera permis dans ${seconds} s.`,
  notAFavourite: 'Ton coup de cœur doit être une réponse valable de quelqu’un d’autre.',
  cannotShare:
    'Discord ne le montrerait qu’à toi, car tu n’as pas le droit d’écrire ou d’utiliser des applications externes dans ce salon.',
  tooManyPacks: `Il y a de la place pour ${LIMITS.packsPerServer} packs ici. Supprimes-en un d’abord.`,
  notAnAmount: (option, typed) => `Je ne comprends pas « ${typed} » pour \`${option}\`. Tape un nombre.`,
  unknownPack: (name) =>
    `Il n’y a pas de pack « ${name} ». Choisis-en un dans la liste qui s’ouvre quand tu tapes.`,
  answersTooLong: (count) =>
    `Les réponses font ${count} caractères, et il y a de la place pour ${LIMITS.packAnswersLength}. Mets-en une partie dans un autre pack.`,
  answerTooLong: (name) =>
    `« ${name} » est trop long : une réponse peut avoir ${LIMITS.entryLength} caractères. Sépare les réponses par des virgules.`,
  answersOfOtherCategory: (name) =>
    `« ${name} » n’est pas une catégorie du pack. Ajoute-la ou corrige la ligne. Une réponse avec un deux-points se met entre guillemets.`,
  answersWithoutCategory: (name) =>
    `Je ne sais pas à quelle catégorie appartient « ${name} ». Commence la ligne par la catégorie et un deux-points.`,
  packNameMissing: 'Le nom du pack doit contenir une lettre ou un chiffre.',
  managerOnly: 'Pour ça, il faut la permission Gérer le serveur.',
};
