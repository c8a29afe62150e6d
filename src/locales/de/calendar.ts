import type { Words } from '../words.ts';

export const calendar: Words['calendar'] = {
  notATime: (typed) => `„${typed}“ ist keine Uhrzeit. Schreib sie etwa so: \`9\`, \`21:30\` oder \`21 Uhr\`.`,
  unknownZone: (typed, zones) =>
    `Eine Zeitzone „${typed}“ kenne ich nicht. ${zones ? `Meinst du ${zones}?` : 'Nenne eine große Stadt in deiner Nähe, etwa `Berlin`, oder einen Abstand wie `UTC+2`.'}`,
  ambiguousZone: (typed, zones) =>
    `„${typed}“ kann mehrere Zeitzonen meinen, etwa ${zones}. Nenne die richtige oder eine große Stadt in deiner Nähe.`,
};
