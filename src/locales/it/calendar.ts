import type { Words } from '../words.ts';

export const calendar: Words['calendar'] = {
  notATime: (typed) => `“${typed}” non è un orario. Scrivilo così: \`9\`, \`21:30\` o \`9 di sera\`.`,
  unknownZone: (typed, zones) =>
    `Non conosco il fuso orario “${typed}”. ${zones ? `Intendevi ${zones}?` : 'Scrivi una grande città vicina, come `Roma`, o uno scarto come `UTC+2`.'}`,
  ambiguousZone: (typed, zones) =>
    `“${typed}” può indicare più fusi orari, come ${zones}. Scrivi il tuo o una grande città vicina.`,
};
