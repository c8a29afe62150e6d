import { LIMITS } from '../../game/limits.ts';
import { counted } from './counted.ts';

/** Each names the cause and, unless the next step's button does, the way forward. */
export const refusal = {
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
    `There is no game \`${id}\` here. Check the ID, or open one with \`/slf create\`.`,
  notAGameId: (typed: string) =>
    `“${typed}” is not a game ID. It has six letters and digits, like \`K7M2PQ\`.`,
  noGameHere:
    'There is no game in this channel. Open one with `/slf create`, or join one with `/slf join` and its ID.',
  severalGames: (channels: string) =>
    `You are in several games. Use the command in the game’s channel: ${channels}`,
  venueBusy: (id: string) =>
    `This channel already has a game (\`${id}\`). For a new one, use another channel or a thread.`,
  missingPermissions: (names: string) =>
    `I cannot post in the game’s channel. Ask an admin to allow me: ${names}`,
  permission: {
    ViewChannel: 'View Channel',
    SendMessages: 'Send Messages',
    SendMessagesInThreads: 'Send Messages in Threads',
  },
  notFromHere: 'That works only where the game was played.',
  noMailInDm: 'An e-mail cannot let anybody into a DM or group. Add them in Discord, and they can join.',
  boardWouldBePrivate:
    'Discord would show the game to nobody but you, so I have opened none. You need **Send Messages** and **Use External Apps** here, or an admin can add me to the server.',
  outdated: 'That is out of date. `/slf status` shows where the game stands.',
  notPlaying: 'You are not in this game.',
  kicked: 'You were removed from this game. You can play in the next one.',
  gameFull: `This game is full: ${LIMITS.players} can play at once, ${LIMITS.seats} in all. Open another in a different channel.`,
  teamsFixed: 'Once the game has started, nobody changes team.',
  guestName: `A guest needs a name of up to ${LIMITS.nameLength} characters.`,
  deadLink: 'This link no longer works. Ask a player for a new one.',
  seatGone: 'This browser no longer has a seat in that game.',
  seatName: `Type a name of up to ${LIMITS.nameLength} characters.`,
  nameTaken: 'Somebody in this game has that name. Choose another.',
  noSeatOfName: 'Nobody of that name plays here in a browser. Check how it is spelt.',
  tooManySeatRequests: 'Too many have asked for a seat. Ask the initiator for a new link.',
  onlyOnDiscord: 'That works only in Discord.',
  browserCannotLead: 'Whoever plays in a browser cannot lead. Pick somebody who is on Discord.',
  browserHasSeat: 'This browser already has another seat in the game. Open the link in a different one.',
  guestRepeated: (name: string) => `You have already added ${name}. For a second guest, choose another name.`,
  notYourGuest: 'Only whoever added that guest writes for them.',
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
  newerFormat:
    'That involves something saved by a newer version of me, so I left it as it is. The host has to run that version.',
  alreadyDone: 'That is already so.',
  repeated: 'That is already done.',
  overtaken: 'That reached me after something you did later, so I left it. Do it again if you still want it.',
  tooManyGames: `This server has ${LIMITS.liveGamesPerServer} games going, which is the limit. End one first.`,
  tooManyOwnGames: `You lead ${LIMITS.liveGamesPerInitiator} games on this server, which is the limit. End one first.`,
  tooManyShares: `You can share ${LIMITS.sharesPerHour} leaderboards an hour. Please try again later.`,
  tooManyFiles: `You can download ${LIMITS.filesPerHour} files an hour. Please try again later.`,
  tooManyWaiting: `You are waiting for ${LIMITS.waitingPerPerson} files or pictures, which is the limit. Please try again when they have arrived.`,
  queueFull: `${LIMITS.waitingInAll} files or pictures are waiting to be made, which is the limit. Please try again in a moment.`,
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
  venueBusyPrivate: 'This channel already has a game, for invited people. Use another channel or a thread.',
  inviteOnly: 'This game is for invited people. Ask a player to invite you, or to tell you the game ID.',
  moderatorOnly: 'Only a moderator can do that: someone with Manage Messages in this channel.',
  hostsOnly: 'You are hosting this game without playing.',
  nobodyToPlay: 'You are only hosting, so somebody has to join first.',
  noSpareLetter: 'The letters that are left are all needed for the remaining rounds.',
  letterSkipped: 'That letter has been skipped.',
  fixedAfterStart:
    'Once the game has started, only the categories, the number of rounds and the times can change.',
  notPoints: (typed: string) =>
    `I cannot read “${typed}” as points. Give three whole numbers for Solo, Unique and Duplicate, like \`15/10/5\`.`,
  unknownHouseRule: (name: string, known: string) => `“${name}” is not a house rule. Choose from: ${known}`,
  tooManyFresh: (chosen: number, fresh: number) =>
    `A round has up to ${LIMITS.categories} categories, but ${chosen} chosen and ${fresh} fresh make ${chosen + fresh}. Take fewer of either.`,
  noStop:
    'This game is played without Stop. Writing ends when everyone has passed, by Hurry up, or at the time limit.',
  tooEarlyToStop: (seconds: number) => `Under this game’s house rules, Stop is allowed in ${seconds} s.`,
  notAFavourite: 'Your favourite has to be a valid entry of somebody else’s.',
  cannotShare:
    'Discord would show that to nobody but you, since you may not post, or use external apps, in this channel.',
  tooManyPacks: `There is room for ${LIMITS.packsPerServer} packs here. Delete one first.`,
  notAnAmount: (option: string, typed: string) => `I cannot read “${typed}” as \`${option}\`. Type a number.`,
  unknownPack: (name: string) => `There is no pack “${name}”. Pick one from the list that opens as you type.`,
  answersTooLong: (count: number) =>
    `The answers have ${count} characters, and there is room for ${LIMITS.packAnswersLength}. Move some to a second pack.`,
  answerTooLong: (name: string) =>
    `“${name}” is too long for an answer, which may have ${LIMITS.entryLength} characters. Put commas between answers.`,
  answersOfOtherCategory: (name: string) =>
    `“${name}” is not one of the pack’s categories. Add it to them, or correct the line. An answer with a colon goes in quotes.`,
  answersWithoutCategory: (name: string) =>
    `I cannot tell which category “${name}” belongs to. Begin the line with the category and a colon.`,
  packNameMissing: 'The pack needs a name with a letter or a digit in it.',
  managerOnly: 'Only someone with Manage Server can do that.',
};
