import type { Words } from '../words.ts';

export const calendar: Words['calendar'] = {
  notATime: (typed) => `„${typed}” to nie godzina. Wpisz ją tak: \`9\`, \`21:30\` lub \`9 wieczorem\`.`,
  unknownZone: (typed, zones) =>
    `Nie znam strefy czasowej „${typed}”. ${zones ? `Czy chodzi o ${zones}?` : 'Wpisz duże miasto w pobliżu, na przykład `Warszawa`, albo przesunięcie, na przykład `UTC+2`.'}`,
  ambiguousZone: (typed, zones) =>
    `„${typed}” może oznaczać kilka stref czasowych, na przykład ${zones}. Wpisz właściwą albo duże miasto w pobliżu.`,
};
