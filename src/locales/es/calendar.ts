import type { Words } from '../words.ts';

export const calendar: Words['calendar'] = {
  notATime: (typed) => `“${typed}” no es una hora. Escríbela así: \`9\`, \`21:30\` o \`9 de la noche\`.`,
  unknownZone: (typed, zones) =>
    `No conozco la zona horaria “${typed}”. ${zones ? `¿Querías decir ${zones}?` : 'Escribe una ciudad grande cercana, como `Madrid`, o una diferencia como `UTC+2`.'}`,
  ambiguousZone: (typed, zones) =>
    `“${typed}” puede ser varias zonas horarias, como ${zones}. Escribe la tuya o una ciudad grande cercana.`,
};
