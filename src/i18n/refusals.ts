import { LIMITS } from '../game/limits.ts';
import { catalogue, counted } from './catalogue.ts';

/** Each names the cause and, unless the next step's button does, the way forward. */
export const refusalWords = catalogue(
  {
    noCategories: 'I found no category in that. List them like this: `City, Country, River`',
    tooManyCategories: (count: number) => `That is ${count} categories. Please keep to ${LIMITS.categories}.`,
    categoryTooLong: (name: string) =>
      `“${name}” is longer than ${LIMITS.categoryLength} characters. Shorten it, or put commas between the categories.`,
    categoryRepeated: (name: string) => `“${name}” is in the list twice. Name each category once.`,
    noLetters: 'I found no letter in that. List them like this: `ABCDE` or `A-M`',
    notALetter: (text: string) => `“${text}” is not a letter. List them like this: \`ABCDE\` or \`A-M\``,
    tooManyLetters: (count: number) => `That is ${count} letters. Please keep to ${LIMITS.letters}.`,
    tooManyRounds: (rounds: number, letters: number) =>
      `No letter comes twice, so ${counted(letters, 'letter is', 'letters are')} not enough for ${rounds} rounds. Choose fewer rounds or more letters.`,
    outOfRange: (option: string, min: number, max: number) => `Choose \`${option}\` from ${min} to ${max}.`,
    unknownGame: (id: string) =>
      `There is no game \`${id}\` on this server. Check the ID, or open one with \`/slf create\`.`,
    notAGameId: (typed: string) =>
      `“${typed}” is not a game ID. It has six letters and digits, like \`K7M2PQ\`.`,
    noGameHere:
      'There is no game in this channel. Open one with `/slf create`, or join one with `/slf join` and its ID.',
    severalGames: (channels: string) =>
      `You are in several games. Use the command in the game’s channel: ${channels}`,
    channelBusy: (id: string) =>
      `This channel already has a game (\`${id}\`). For a new one, use another channel or a thread.`,
    missingPermissions: (names: string) =>
      `I cannot post in the game’s channel. Ask an admin to allow me: ${names}`,
    permission: {
      ViewChannel: 'View Channel',
      SendMessages: 'Send Messages',
      SendMessagesInThreads: 'Send Messages in Threads',
    },
    serverOnly: 'Games are played on a server. Use this command in a channel there.',
    outdated: 'That is out of date. `/slf status` shows where the game stands.',
    notPlaying: 'You are not in this game.',
    kicked: 'You were removed from this game. You can play in the next one.',
    gameFull: `This game is full: ${LIMITS.players} can play at once, ${LIMITS.seats} in all. Open another in a different channel.`,
    initiatorOnly: (name: string) => `Only the initiator, ${name}, can do that.`,
    initiatorOrModerator: (name: string) => `Only the initiator, ${name}, or a moderator can do that.`,
    notAPlayer: (name: string) => `${name} is not playing in this game. Pick one of the players.`,
    kickSelf: 'To leave the game yourself, use `/slf leave`.',
    nobodyMentioned:
      'I found nobody to invite. In `players`, type @ and pick people from the list, or paste addresses into `emails`.',
    tooManyMentions: `You can invite up to ${LIMITS.mentionsPerInvitation} people at once.`,
    playsNextRound: 'This round began without you.',
    notStarted: 'The game has not started yet.',
    roundUnderWay: (round: number) => `Round ${round} is already under way.`,
    stillWriting: 'The writing is not over yet.',
    writingOver: 'Too late: the writing is over for this round. What was submitted in time counts.',
    needsConfirmation: 'That needs to be confirmed first.',
    doubleTap: 'That looked like a double tap, so I left it.',
    ratingChanged: '⚠️ Something has changed since you opened this. Please check it and confirm again.',
    stillRating: 'The rating is not over yet.',
    ratingOver: 'The rating is over for this round.',
    roundOver: (round: number) => `Round ${round} is over.`,
    gameOver: 'This game is over.',
    sheetIncomplete: 'Stop needs a full sheet.',
    missing: (names: string) => `Missing: ${names}`,
    tooShort: (names: string) => `Too short: ${names}`,
    wrongLetter: (letter: string, names: string) => `Must start with ${letter}: ${names}`,
    entryTooLong: (name: string) =>
      `Your entry for ${name} is longer than ${LIMITS.entryLength} characters. Please shorten it.`,
    notYourLine: 'At the table, everyone marks only their own entries.',
    partnerStruck: 'That entry has been struck meanwhile. Pick another.',
    noSheets: 'You have no scored round in this game.',
    unexpected: 'Something went wrong on my side. Please try again.',
    slow: 'This is taking too long. If this message does not change in a moment, please try again.',
    unavailable: 'I cannot reach my database right now. Please try again in a moment.',
    unreadableGame: 'This game’s saved state is damaged, so it cannot go on. `/slf create` opens a new one.',
    repeated: 'That is already done.',
    overtaken:
      'That reached me after something you did later, so I left it. Do it again if you still want it.',
    tooManyGames: `This server has ${LIMITS.liveGamesPerServer} games going, which is the limit. End one first.`,
    tooManyInvitations: `You can invite ${LIMITS.invitationsPerHour} people an hour. Share the game ID instead.`,
    tooFast: `That is more than ${LIMITS.actionsPerMinute} actions a minute. Please wait a moment.`,
    tooEarlyToHurry: 'At least half have to be done before the rest can be hurried.',
    finishYourselfFirst: 'Only those who have passed or confirmed can hurry the rest.',
    waitsForYou: 'The initiator is done, and the round is waiting for you.',
    tooEarlyToTakeOver: (name: string) =>
      `You can take over once the game has waited three minutes for ${name}.`,
    notIdle: 'Somebody has played on meanwhile, so the game stays.',
    correctionOver:
      'A round can be corrected until the next starts, the last one for ten minutes. That time is over.',
    nothingToHide: 'No entry has been shown in this game yet.',
    notYourGame: 'You are not in this game. Open one of your own with `/slf create`.',
    channelBusyPrivate:
      'This channel already has a game, for invited people. Use another channel or a thread.',
    inviteOnly: 'This game is for invited people. Ask a player to invite you, or to tell you the game ID.',
    moderatorOnly: 'Only a moderator can do that: someone with Manage Messages in this channel.',
    hostsOnly: 'You are hosting this game without playing.',
    nobodyToPlay: 'You are only hosting, so somebody has to join first.',
    noSpareLetter: 'The letters that are left are all needed for the remaining rounds.',
    letterSkipped: 'That letter has been skipped.',
    fixedAfterStart: 'Once the game has started, only the time limit and the number of rounds can change.',
    tooManyPacks: `A server can keep ${LIMITS.packsPerServer} packs. Delete one first.`,
    notAnAmount: (option: string, typed: string) =>
      `I cannot read “${typed}” as \`${option}\`. Type a number.`,
    unknownPack: (name: string) =>
      `There is no pack “${name}”. Pick one from the list that opens as you type.`,
    packNameMissing: 'The pack needs a name with a letter or a digit in it.',
    managerOnly: 'Only someone with Manage Server can do that.',
  },
  {
    de: {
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
      channelBusy: (id) =>
        `In diesem Kanal läuft schon ein Spiel (\`${id}\`). Nimm für ein neues einen anderen Kanal oder Thread.`,
      missingPermissions: (names) =>
        `Ich darf im Kanal des Spiels nicht schreiben. Ein Admin muss mir das erlauben: ${names}`,
      permission: {
        ViewChannel: 'Kanal ansehen',
        SendMessages: 'Nachrichten senden',
        SendMessagesInThreads: 'Nachrichten in Threads senden',
      },
      serverOnly: 'Gespielt wird auf einem Server. Nutz den Befehl dort in einem Kanal.',
      outdated: 'Das ist nicht mehr aktuell. `/slf status` zeigt, wo das Spiel steht.',
      notPlaying: 'Du spielst hier nicht mit.',
      kicked: 'Du wurdest aus diesem Spiel entfernt. Beim nächsten kannst du wieder mitmachen.',
      gameFull: `Dieses Spiel ist voll: ${LIMITS.players} können gleichzeitig spielen, ${LIMITS.seats} insgesamt. Eröffne ein zweites in einem anderen Kanal.`,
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
      doubleTap: 'Das sah nach einem Doppeltipp aus, deshalb habe ich es gelassen.',
      ratingChanged: '⚠️ Inzwischen hat sich etwas geändert. Sieh es dir bitte an und bestätige noch einmal.',
      stillRating: 'Es wird noch bewertet.',
      ratingOver: 'Die Bewertung dieser Runde ist abgeschlossen.',
      roundOver: (round) => `Runde ${round} ist vorbei.`,
      gameOver: 'Dieses Spiel ist vorbei.',
      sheetIncomplete: 'Stopp rufen darf nur, wer alles hat.',
      missing: (names) => `Es fehlt: ${names}`,
      tooShort: (names) => `Zu kurz: ${names}`,
      wrongLetter: (letter, names) => `Nicht mit ${letter}: ${names}`,
      entryTooLong: (name) =>
        `Dein Wort für ${name} hat mehr als ${LIMITS.entryLength} Zeichen. Bitte kürz es.`,
      notYourLine: 'Am Tisch wertet jeder nur die eigenen Wörter.',
      partnerStruck: 'Dieses Wort wurde inzwischen gestrichen. Wähl ein anderes.',
      noSheets: 'Du hast in diesem Spiel keine gewertete Runde.',
      unexpected: 'Bei mir ist etwas schiefgegangen. Versuch es bitte noch einmal.',
      slow: 'Das dauert gerade zu lange. Wenn sich diese Nachricht nicht gleich ändert, versuch es bitte noch einmal.',
      unavailable: 'Ich erreiche gerade meine Datenbank nicht. Versuch es bitte gleich noch einmal.',
      unreadableGame:
        'Der Spielstand ist beschädigt, dieses Spiel kann nicht weitergehen. `/slf create` eröffnet ein neues.',
      repeated: 'Das ist schon erledigt.',
      overtaken:
        'Das kam erst nach einer späteren Aktion von dir an, deshalb habe ich es gelassen. Wiederhol es, wenn es noch gelten soll.',
      tooManyGames: `Auf diesem Server laufen ${LIMITS.liveGamesPerServer} Spiele, mehr geht nicht. Beendet zuerst eins.`,
      tooManyInvitations: `Du kannst ${LIMITS.invitationsPerHour} Leute pro Stunde einladen. Gib stattdessen die Spiel-ID weiter.`,
      tooFast: `Das sind mehr als ${LIMITS.actionsPerMinute} Aktionen pro Minute. Warte bitte kurz.`,
      tooEarlyToHurry: 'Drängeln geht erst, wenn mindestens die Hälfte fertig ist.',
      finishYourselfFirst: 'Drängeln darf nur, wer selbst gepasst oder bestätigt hat.',
      waitsForYou: 'Die Spielleitung ist fertig, die Runde wartet auf dich.',
      tooEarlyToTakeOver: (name) =>
        `Übernehmen kannst du, wenn das Spiel drei Minuten auf ${name} gewartet hat.`,
      notIdle: 'Inzwischen hat jemand weitergespielt, das Spiel bleibt also.',
      correctionOver:
        'Eine Runde lässt sich korrigieren, bis die nächste beginnt, die letzte zehn Minuten lang. Die Zeit ist um.',
      nothingToHide: 'In diesem Spiel war noch kein Wort zu sehen.',
      notYourGame: 'Du spielst hier nicht mit. Eröffne ein eigenes Spiel mit `/slf create`.',
      channelBusyPrivate:
        'In diesem Kanal läuft schon ein Spiel, nur für Eingeladene. Nimm einen anderen Kanal oder Thread.',
      inviteOnly:
        'Dieses Spiel ist nur für Eingeladene. Lass dich von jemandem einladen oder dir die Spiel-ID sagen.',
      moderatorOnly: 'Das kann nur die Moderation, also wer in diesem Kanal Nachrichten verwalten darf.',
      hostsOnly: 'Du leitest dieses Spiel, ohne mitzuspielen.',
      nobodyToPlay: 'Du leitest nur, also muss erst jemand mitspielen.',
      noSpareLetter: 'Die übrigen Buchstaben werden alle noch für die restlichen Runden gebraucht.',
      letterSkipped: 'Dieser Buchstabe wurde übersprungen.',
      fixedAfterStart: 'Nach dem Start lassen sich nur noch Zeitlimit und Rundenzahl ändern.',
      tooManyPacks: `Ein Server kann ${LIMITS.packsPerServer} Pakete haben. Lösch zuerst eins.`,
      notAnAmount: (option, typed) => `„${typed}“ verstehe ich bei \`${option}\` nicht. Gib eine Zahl ein.`,
      unknownPack: (name) =>
        `Ein Paket „${name}“ gibt es nicht. Wähl eins aus der Liste, die beim Tippen aufgeht.`,
      packNameMissing: 'Das Paket braucht einen Namen mit mindestens einem Buchstaben oder einer Ziffer.',
      managerOnly: 'Das kann nur, wer den Server verwalten darf.',
    },
  },
);
