import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const refusal: Words['refusal'] = {
  noCategories: 'Da steht keine Kategorie. Zähl sie so auf: `Stadt, Land, Fluss`',
  tooManyCategories: (count) => `Das sind ${count} Kategorien. Es gehen höchstens ${LIMITS.categories}.`,
  categoryTooLong: (name) =>
    `„${name}“ hat mehr als ${LIMITS.categoryLength} Zeichen. Kürz den Namen oder setz Kommas zwischen die Kategorien.`,
  categoryRepeated: (name) => `„${name}“ steht zweimal in der Liste. Nenn jede Kategorie nur einmal.`,
  noLetters: 'Da steht kein Buchstabe. Zähl sie so auf: `ABCDE` oder `A-M`',
  notALetter: (text) => `„${text}“ ist kein Buchstabe. Zähl sie so auf: \`ABCDE\` oder \`A-M\``,
  tooManyLetters: (count) => `Das sind ${count} Buchstaben. Es gehen höchstens ${LIMITS.letters}.`,
  tooManyRounds: (rounds, letters) =>
    `Kein Buchstabe kommt zweimal dran, also ${letters === 1 ? 'reicht einer' : `reichen ${letters}`} nicht für ${rounds} Runden. Nimm weniger Runden oder mehr Buchstaben.`,
  outOfRange: (option, min, max) => `\`${option}\` muss zwischen ${min} und ${max} liegen.`,
  unknownGame: (id) =>
    `Auf diesem Server gibt es kein Spiel \`${id}\`. Prüf die ID oder eröffne eins mit \`/slf create\`.`,
  notAGameId: (typed) =>
    `„${typed}“ ist keine Spiel-ID. Sie hat sechs Buchstaben und Ziffern, etwa \`K7M2PQ\`.`,
  noGameHere:
    'In diesem Kanal läuft kein Spiel. Eröffne eins mit `/slf create` oder steig mit `/slf join` und der ID ein.',
  severalGames: (channels) =>
    `Du bist in mehreren Spielen dabei. Nutz den Befehl im Kanal des Spiels: ${channels}`,
  venueBusy: (id) =>
    `In diesem Kanal läuft schon ein Spiel (\`${id}\`). Nimm für ein neues einen anderen Kanal oder Thread.`,
  missingPermissions: (names) =>
    `Ich darf im Kanal des Spiels nicht schreiben. Ein Admin muss mir das erlauben: ${names}`,
  permission: {
    ViewChannel: 'Kanal ansehen',
    SendMessages: 'Nachrichten senden',
    SendMessagesInThreads: 'Nachrichten in Threads senden',
  },
  notFromHere: 'Das geht nur dort, wo das Spiel gespielt wurde.',
  noMailInDm:
    'Mit einer E-Mail kommt niemand in eine DM oder Gruppe. Füg die Leute in Discord hinzu, dann können sie mitspielen.',
  boardWouldBePrivate:
    'Discord würde das Spiel nur dir zeigen, deshalb habe ich keins eröffnet. Du brauchst hier **Nachrichten senden** und **Externe Apps verwenden**, oder ein Admin fügt mich dem Server hinzu.',
  outdated: 'Das ist nicht mehr aktuell. `/slf status` zeigt, wo das Spiel steht.',
  notPlaying: 'Du spielst hier nicht mit.',
  kicked: 'Du wurdest aus diesem Spiel entfernt. Beim nächsten kannst du wieder mitmachen.',
  gameFull: `Dieses Spiel ist voll: ${LIMITS.players} können gleichzeitig spielen, ${LIMITS.seats} insgesamt. Eröffne ein zweites in einem anderen Kanal.`,
  teamsFixed: 'Nach dem Start wechselt niemand mehr das Team.',
  guestName: `Ein Gast braucht einen Namen mit höchstens ${LIMITS.nameLength} Zeichen.`,
  deadLink: 'Dieser Link gilt nicht mehr. Bitte jemanden aus dem Spiel um einen neuen.',
  seatGone: 'Dieser Browser hat in dem Spiel keinen Platz mehr.',
  seatName: `Gib einen Namen mit bis zu ${LIMITS.nameLength} Zeichen ein.`,
  nameTaken: 'So heißt schon jemand in diesem Spiel. Wähle einen anderen Namen.',
  noSeatOfName: 'Unter diesem Namen spielt hier niemand im Browser. Prüfe die Schreibweise.',
  tooManySeatRequests: 'Zu viele haben um einen Platz gebeten. Bitte die Spielleitung um einen neuen Link.',
  onlyOnDiscord: 'Das geht nur in Discord.',
  browserCannotLead: 'Wer im Browser spielt, kann das Spiel nicht leiten. Wähle jemanden mit Discord.',
  browserHasSeat: 'Dieser Browser hat schon einen anderen Platz im Spiel. Öffne den Link in einem anderen.',
  guestRepeated: (name) =>
    `${name} hast du schon hinzugefügt. Wähl für einen zweiten Gast einen anderen Namen.`,
  notYourGuest: 'Für einen Gast schreibt nur, wer ihn hinzugefügt hat.',
  initiatorOnly: (name) => `Das kann nur die Spielleitung, also ${name}.`,
  initiatorOrModerator: (name) => `Das kann nur die Spielleitung, also ${name}, oder die Moderation.`,
  notAPlayer: (name) => `${name} spielt hier nicht mit. Wähl jemanden aus dem Spiel.`,
  kickSelf: 'Selbst aussteigen kannst du mit `/slf leave`.',
  nobodyMentioned:
    'Ich habe niemanden zum Einladen gefunden. Tipp bei `players` ein @ und wähl Leute aus der Liste, oder füg bei `emails` Adressen ein.',
  tooManyMentions: `Du kannst bis zu ${LIMITS.mentionsPerInvitation} Leute auf einmal einladen.`,
  playsNextRound: 'Diese Runde hat ohne dich angefangen.',
  notStarted: 'Das Spiel hat noch nicht angefangen.',
  roundUnderWay: (round) => `Runde ${round} läuft schon.`,
  stillWriting: 'Es wird noch geschrieben.',
  writingOver:
    'Zu spät: In dieser Runde sind die Stifte schon weg. Was rechtzeitig abgeschickt wurde, zählt.',
  needsConfirmation: 'Das muss erst bestätigt werden.',
  ratingChanged: '⚠️ Inzwischen hat sich etwas geändert. Sieh es dir bitte an und bestätige noch einmal.',
  stillRating: 'Es wird noch bewertet.',
  ratingOver: 'Die Bewertung dieser Runde ist abgeschlossen.',
  roundOver: (round) => `Runde ${round} ist vorbei.`,
  gameOver: 'Dieses Spiel ist vorbei.',
  sheetIncomplete: 'Stopp rufen darf nur, wer alles hat.',
  missing: (names) => `Es fehlt: ${names}`,
  tooShort: (names) => `Zu kurz: ${names}`,
  wrongLetter: (letter, names) => `Nicht mit ${letter}: ${names}`,
  entryTooLong: (name) => `Dein Wort für ${name} hat mehr als ${LIMITS.entryLength} Zeichen. Bitte kürz es.`,
  notYourLine: 'Am Tisch wertet jeder nur die eigenen Wörter.',
  partnerStruck: 'Dieses Wort wurde inzwischen gestrichen. Wähl ein anderes.',
  noSheets: 'Du hast in diesem Spiel keine gewertete Runde.',
  unexpected: 'Bei mir ist etwas schiefgegangen. Versuch es bitte noch einmal.',
  slow: 'Das dauert gerade zu lange. Wenn sich diese Nachricht nicht gleich ändert, versuch es bitte noch einmal.',
  unavailable: 'Ich erreiche gerade meine Datenbank nicht. Versuch es bitte gleich noch einmal.',
  unreadableGame:
    'Der Spielstand ist beschädigt, dieses Spiel kann nicht weitergehen. `/slf create` eröffnet ein neues.',
  newerFormat:
    'Das betrifft etwas, das eine neuere Version von mir gespeichert hat, deshalb lasse ich es, wie es ist. Der Betreiber muss diese Version starten.',
  alreadyDone: 'Das ist schon so.',
  repeated: 'Das ist schon erledigt.',
  overtaken:
    'Das kam erst nach einer späteren Aktion von dir an, deshalb habe ich es gelassen. Wiederhol es, wenn es noch gelten soll.',
  tooManyGames: `Auf diesem Server laufen ${LIMITS.liveGamesPerServer} Spiele, mehr geht nicht. Beendet zuerst eins.`,
  tooManyOwnGames: `Du leitest auf diesem Server ${LIMITS.liveGamesPerInitiator} Spiele, mehr geht nicht. Beende zuerst eins.`,
  tooManyShares: `Du kannst ${LIMITS.sharesPerHour} Bestenlisten pro Stunde teilen. Versuch es bitte später noch mal.`,
  tooManyFiles: `Du kannst ${LIMITS.filesPerHour} Dateien pro Stunde herunterladen. Versuch es bitte später noch mal.`,
  tooManyWaiting: `Du wartest schon auf ${LIMITS.waitingPerPerson} Dateien oder Bilder, mehr geht nicht. Versuch es noch mal, wenn sie da sind.`,
  queueFull: `Gerade stehen ${LIMITS.waitingInAll} Dateien oder Bilder an, mehr geht nicht. Versuch es bitte gleich noch mal.`,
  tooManyInvitations: `Du kannst ${LIMITS.invitationsPerHour} Leute pro Stunde einladen. Gib stattdessen die Spiel-ID weiter.`,
  tooFast: `Das sind mehr als ${LIMITS.actionsPerMinute} Aktionen pro Minute. Warte bitte kurz.`,
  tooEarlyToHurry: 'Drängeln geht erst, wenn mindestens die Hälfte fertig ist.',
  finishYourselfFirst: 'Drängeln darf nur, wer selbst gepasst oder bestätigt hat.',
  waitsForYou: 'Die Spielleitung ist fertig, die Runde wartet auf dich.',
  tooEarlyToTakeOver: (name) => `Übernehmen kannst du, wenn das Spiel drei Minuten auf ${name} gewartet hat.`,
  notIdle: 'Inzwischen hat jemand weitergespielt, das Spiel bleibt also.',
  correctionOver:
    'Eine Runde lässt sich korrigieren, bis die nächste beginnt, die letzte zehn Minuten lang. Die Zeit ist um.',
  nothingToHide: 'In diesem Spiel war noch kein Wort zu sehen.',
  notYourGame: 'Du spielst hier nicht mit. Eröffne ein eigenes Spiel mit `/slf create`.',
  venueBusyPrivate:
    'In diesem Kanal läuft schon ein Spiel, nur für Eingeladene. Nimm einen anderen Kanal oder Thread.',
  inviteOnly:
    'Dieses Spiel ist nur für Eingeladene. Lass dich von jemandem einladen oder dir die Spiel-ID sagen.',
  moderatorOnly: 'Das kann nur die Moderation, also wer in diesem Kanal Nachrichten verwalten darf.',
  hostsOnly: 'Du leitest dieses Spiel, ohne mitzuspielen.',
  nobodyToPlay: 'Du leitest nur, also muss erst jemand mitspielen.',
  noSpareLetter: 'Die übrigen Buchstaben werden alle noch für die restlichen Runden gebraucht.',
  letterSkipped: 'Dieser Buchstabe wurde übersprungen.',
  fixedAfterStart: 'Nach dem Start lassen sich nur noch Kategorien, Rundenzahl und Zeiten ändern.',
  notPoints: (typed) =>
    `„${typed}“ kann ich nicht als Punkte lesen. Nenn drei ganze Zahlen für Solo, Einmalig und Doppelt, etwa \`15/10/5\`.`,
  unknownHouseRule: (name, known) => `„${name}“ ist keine Hausregel. Zur Wahl stehen: ${known}`,
  tooManyFresh: (chosen, fresh) =>
    `Eine Runde hat höchstens ${LIMITS.categories} Kategorien, aber ${chosen} feste und ${fresh} wechselnde sind ${chosen + fresh}. Nimm weniger.`,
  noStop:
    'Dieses Spiel läuft ohne Stopp. Schluss ist, wenn alle gepasst haben, nach „Beeilung“ oder wenn die Zeit um ist.',
  tooEarlyToStop: (seconds) => `Nach euren Hausregeln ist Stopp erst in ${seconds} s erlaubt.`,
  notAFavourite: 'Dein Lieblingswort muss gültig und von jemand anderem sein.',
  cannotShare:
    'Discord würde das nur dir zeigen, weil du in diesem Kanal nicht schreiben oder keine externen Apps verwenden darfst.',
  tooManyPacks: `Hier ist Platz für ${LIMITS.packsPerServer} Pakete. Lösch zuerst eins.`,
  notAnAmount: (option, typed) => `„${typed}“ verstehe ich bei \`${option}\` nicht. Gib eine Zahl ein.`,
  unknownPack: (name) =>
    `Ein Paket „${name}“ gibt es nicht. Wähl eins aus der Liste, die beim Tippen aufgeht.`,
  answersTooLong: (count) =>
    `Die Antworten haben ${count} Zeichen, Platz ist für ${LIMITS.packAnswersLength}. Verschiebe einige in ein zweites Paket.`,
  answerTooLong: (name) =>
    `„${name}“ ist zu lang: Eine Antwort darf ${LIMITS.entryLength} Zeichen haben. Trenne Antworten mit Kommas.`,
  answersOfOtherCategory: (name) =>
    `„${name}“ ist keine Kategorie des Pakets. Füge sie hinzu oder korrigiere die Zeile. Eine Antwort mit Doppelpunkt gehört in Anführungszeichen.`,
  answersWithoutCategory: (name) =>
    `Ich weiß nicht, zu welcher Kategorie „${name}“ gehört. Beginne die Zeile mit der Kategorie und einem Doppelpunkt.`,
  packNameMissing: 'Das Paket braucht einen Namen mit mindestens einem Buchstaben oder einer Ziffer.',
  managerOnly: 'Das kann nur, wer den Server verwalten darf.',
};
