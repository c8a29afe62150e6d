import type { Words } from '../words.ts';

export const autoplay: Words['autoplay'] = {
  summary: 'läuft von selbst',
  starts: (when) => `⏱️ Das Spiel startet ${when} von selbst. Du kannst auch später einsteigen.`,
  startsAt: (when) => `Die nächste Runde beginnt um ${when} von selbst.`,
  anybody: 'Alle können mitspielen: einfach **Schreiben** drücken.',
  invitedOnly: 'Wer eingeladen ist, spielt mit **Schreiben** mit.',
  sheetIn: (when) =>
    `Dein Zettel zählt so, wie er ist. Bis ${when} kannst du ihn **Ändern**, dann beginnt die Bewertung.`,
  writeNext: 'Nach der Bewertung kommt ein neuer Buchstabe. Drück dann **Schreiben**, um mitzuspielen.',
  typingEnds: (when) => `⏱️ Die Runde geht ${when} weiter`,
  ratingEnds: (when) => `Die Bewertung endet um ${when}, und die Mehrheit entscheidet.`,
  nextRound: (when) => `⏱️ Die nächste Runde beginnt ${when}. Drück dann **Schreiben**, um mitzuspielen.`,
  unwritten: 'In der letzten Runde hat niemand etwas geschrieben, darum ist das Spiel zu Ende.',
  withoutStop: 'Ein Spiel, das von selbst läuft, hat kein Stopp. Die Hausregeln dazu gelten also nicht.',
  runsByItself:
    'Dieses Spiel läuft von selbst. Jede Runde bekommt ihre volle Zeit, damit alle noch einsteigen können.',
  lateInAutoplay: 'Das kam nach Ablauf der Zeit und zählt nicht. Was du rechtzeitig geschickt hast, zählt.',
  autoplayInOwnTime:
    'Bei `autoplay` schreiben alle gleichzeitig, darum passt es nicht zu `pace: own-time`. Ein zeitversetztes Spiel geht ohnehin von selbst weiter.',
  correctionOver:
    'Eine Runde lässt sich korrigieren, bis die nächste gewertet ist, die letzte zehn Minuten lang. Diese Zeit ist vorbei.',
};
