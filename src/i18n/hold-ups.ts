import { catalogue } from './catalogue.ts';

/** For when somebody or something holds a game up. */
export const holdUpWords = catalogue(
  {
    hurry: (name: string, when: string) => `⏰ ${name} says hurry up! The game moves on ${when}.`,
    hurried: 'I have told the others to hurry up.',
    stalled: (name: string) => `Nothing from ${name} for three minutes. Any player can **Take over**.`,
    takeover: (name: string, initiator: string, when: string) =>
      `👑 ${name} takes over ${when}, unless ${initiator} presses **I am here**.`,
    claimed: (name: string, initiator: string, when: string) =>
      `Unless ${initiator} answers by ${when}, ${name} takes over.`,
    inherited: (name: string) => `👑 ${name}, you lead the game now.`,
    declined: (names: string) => `📨 Late and declined: ${names}`,
    lateChange: (initiator: string) =>
      `Your change came too late. The sheet that you submitted before counts, unless ${initiator} admits this one.`,
    tookOver: (name: string) => `👑 ${name} has taken over.`,
    settled: { yes: '✔️ Admitted.', no: 'Declined. The sheet does not count.' },
    youLead: 'You are the initiator.',
    reopened: 'I was away when the time ran out, so here is some more.',
    idle: 'Nobody has touched it for 15 minutes, so you may end it.',
    idleEnded: 'That game is over now. Open yours with `/slf create`.',
    blocked:
      '⚠️ I cannot post in the game’s channel. Play on with `/slf status`. The initiator can use it in another channel to continue there.',
    moved: 'The game continues in this channel.',
    late: (initiator: string) =>
      `Your sheet came too late and does not count yet. ${initiator} will admit or decline it before the round is scored.`,
    lateSheets: (names: string) => `📨 Late, and not counted unless admitted: ${names}`,
    lateTitle: '### Late sheets\nIf you admit one, everyone confirms their rating again.',
    lateBy: (name: string, seconds: number) => `**${name}**, ${seconds} s after the writing ended`,
    admitted: (names: string) => `📨 Admitted late: ${names}. Everyone, please confirm again.`,
  },
  {
    de: {
      hurry: (name, when) => `⏰ ${name} drängelt! Weiter geht es ${when}.`,
      hurried: 'Ich habe den anderen Beine gemacht.',
      stalled: (name) => `Seit drei Minuten nichts von ${name}. Wer mitspielt, kann **Übernehmen**.`,
      takeover: (name, initiator, when) =>
        `👑 ${name} übernimmt ${when}, außer ${initiator} drückt **Bin da**.`,
      claimed: (name, initiator, when) => `Meldet sich ${initiator} nicht bis ${when}, übernimmt ${name}.`,
      inherited: (name) => `👑 ${name}, du leitest jetzt das Spiel.`,
      declined: (names) => `📨 Zu spät und abgelehnt: ${names}`,
      lateChange: (initiator) =>
        `Deine Änderung kam zu spät. Es zählt der Zettel, den du vorher abgeschickt hast, außer ${initiator} lässt diesen zu.`,
      tookOver: (name) => `👑 ${name} hat die Spielleitung übernommen.`,
      settled: { yes: '✔️ Zugelassen.', no: 'Abgelehnt. Der Zettel zählt nicht.' },
      youLead: 'Du leitest das Spiel.',
      reopened: 'Ich war weg, als die Zeit ablief. Deshalb gibt es Nachspielzeit.',
      idle: 'Seit 15 Minuten tut sich dort nichts, du darfst es also beenden.',
      idleEnded: 'Das Spiel ist jetzt beendet. Eröffne deins mit `/slf create`.',
      blocked:
        '⚠️ Ich kann im Kanal des Spiels nicht schreiben. Spielt mit `/slf status` weiter. Die Spielleitung kann das Spiel damit auch in einen anderen Kanal holen.',
      moved: 'Das Spiel geht in diesem Kanal weiter.',
      late: (initiator) =>
        `Dein Zettel kam zu spät und zählt noch nicht. ${initiator} entscheidet darüber, bevor die Runde gewertet wird.`,
      lateSheets: (names) => `📨 Zu spät abgegeben, zählt noch nicht: ${names}`,
      lateTitle: '### Nachzügler\nLässt du einen Zettel zu, bestätigen alle ihre Bewertung noch einmal.',
      lateBy: (name, seconds) => `**${name}**, ${seconds} s nach Schluss`,
      admitted: (names) => `📨 Nachträglich zugelassen: ${names}. Bitte bestätigt noch einmal.`,
    },
  },
);

export const hidingWords = catalogue(
  {
    title: '### Hide an entry',
    how: 'Its text is erased from the whole game, for good. Its points stay.',
    entries: 'Entries to hide',
    rounds: 'Another round',
    round: (round: number) => `Round ${round}`,
    none: 'Nothing is left to hide in this round.',
    done: '✔️ Hidden.',
  },
  {
    de: {
      title: '### Wort verbergen',
      how: 'Der Text verschwindet endgültig aus dem ganzen Spiel. Die Punkte bleiben.',
      entries: 'Wörter zum Verbergen',
      rounds: 'Andere Runde',
      round: (round) => `Runde ${round}`,
      none: 'In dieser Runde gibt es nichts mehr zu verbergen.',
      done: '✔️ Verborgen.',
    },
  },
);
