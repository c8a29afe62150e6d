import { counted } from './counted.ts';

export const season = {
  title: (month: string) => `### Season · ${month}`,
  over: (month: string) => `### 🏆 The season is over · ${month}`,
  final: (days: number) => `Final standings after ${counted(days, 'day', 'days')}`,
  running: (days: number) => `After ${counted(days, 'day', 'days')}. A day counts once its result is final.`,
  noDayYet:
    'No day has counted yet. A daily round counts once its result is final, if at least two have played it.',
  points: (points: number) => `**${counted(points, 'point', 'points')}**`,
  details: (days: number, wins: number) => `${counted(days, 'day', 'days')} played · ${wins} won`,
  howItCounts: (first: string, rest: number) =>
    `A day’s first places bring ${first} points, and any other sheet ${rest}. Days with one player do not count.`,
  prize: (role: string) => `Whoever wins the season gets ${role}.`,
  roleGiven: (role: string) => `First place holds ${role} until the next season ends.`,
  roleNotGiven: (role: string) => `I could not give out ${role}.`,
  unfitRole: (role: string) => `${role} cannot be the winners’ role.`,
  allowRoles: 'Allow me Manage Roles',
  auditLog: (month: string) => `Season ${month} of the daily round`,
  trouble: {
    roleGone: 'The role no longer exists.',
    notAssignable: 'Discord manages it, so nobody can give it out.',
    hasPermissions: 'It has permissions that `@everyone` lacks, and a prize must give no power.',
    opensChannel: 'A channel allows it something of its own, and a prize must give no power.',
    callerMayNot: 'You need Manage Roles on this server to have it given out.',
    aboveCaller: 'It is not below your highest role, so you could not give it out yourself.',
    botAbsent: 'I am not a member of this server. An admin can add me.',
    botMayNot: 'I lack the permission Manage Roles.',
    aboveBot:
      'It is not below my highest role. An admin can move mine above it under Server Settings → Roles.',
    twoFactor:
      'This server requires two-factor authentication, and whoever runs this bot has not turned it on.',
    winnerLeft: 'The winner is no longer on this server.',
    refused: 'Discord refused. Check that I have Manage Roles, and that my role is above this one.',
  },
};
