import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const season: Words['season'] = {
  title: (month) => `### Saison · ${month}`,
  over: (month) => `### 🏆 Die Saison ist vorbei · ${month}`,
  final: (days) => `Endstand nach ${counted(days, 'Tag', 'Tagen')}`,
  running: (days) => `Nach ${counted(days, 'Tag', 'Tagen')}. Ein Tag zählt, sobald sein Ergebnis feststeht.`,
  noDayYet:
    'Noch zählt kein Tag. Eine Tagesrunde zählt, sobald ihr Ergebnis feststeht, wenn mindestens zwei mitgespielt haben.',
  points: (points) => `**${counted(points, 'Punkt', 'Punkte')}**`,
  details: (days, wins) => `${counted(days, 'Tag', 'Tage')} gespielt · ${wins} gewonnen`,
  howItCounts: (first, rest) =>
    `Die ersten Plätze eines Tages bringen ${first} Punkte, alle anderen ${rest}. Tage mit nur einer Person zählen nicht.`,
  prize: (role) => `Wer die Saison gewinnt, bekommt ${role}.`,
  roleGiven: (role) => `Platz 1 trägt ${role} bis zum Ende der nächsten Saison.`,
  roleNotGiven: (role) => `Ich konnte ${role} nicht vergeben.`,
  unfitRole: (role) => `${role} geht nicht als Siegerrolle.`,
  allowRoles: 'Erlaube mir „Rollen verwalten“',
  auditLog: (month) => `Saison ${month} der Tagesrunde`,
  trouble: {
    roleGone: 'Die Rolle gibt es nicht mehr.',
    notAssignable: 'Discord verwaltet sie, darum kann niemand sie vergeben.',
    hasPermissions: 'Sie hat Rechte, die `@everyone` nicht hat, und ein Preis darf keine Macht geben.',
    opensChannel: 'Ein Kanal erlaubt ihr eigens etwas, und ein Preis darf keine Macht geben.',
    callerMayNot: 'Du brauchst auf diesem Server „Rollen verwalten“, um sie vergeben zu lassen.',
    aboveCaller: 'Sie steht nicht unter deiner höchsten Rolle, du könntest sie also selbst nicht vergeben.',
    botAbsent: 'Ich bin kein Mitglied dieses Servers. Ein Admin kann mich hinzufügen.',
    botMayNot: 'Mir fehlt das Recht „Rollen verwalten“.',
    aboveBot:
      'Sie steht nicht unter meiner höchsten Rolle. Ein Admin kann meine unter Servereinstellungen → Rollen darüber schieben.',
    twoFactor:
      'Dieser Server verlangt Zwei-Faktor-Authentifizierung, und wer diesen Bot betreibt, hat sie nicht eingeschaltet.',
    winnerLeft: 'Wer gewonnen hat, ist nicht mehr auf diesem Server.',
    refused:
      'Discord hat abgelehnt. Prüfe, ob ich „Rollen verwalten“ habe und meine Rolle über dieser steht.',
  },
};
