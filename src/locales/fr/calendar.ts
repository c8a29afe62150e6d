import type { Words } from '../words.ts';

export const calendar: Words['calendar'] = {
  notATime: (typed) => `« ${typed} » n’est pas une heure. Écris-la ainsi : \`9\`, \`21:30\` ou \`9h30\`.`,
  unknownZone: (typed, zones) =>
    `Je ne connais pas le fuseau horaire « ${typed} ». ${zones ? `Voulais-tu dire ${zones} ?` : 'Indique une grande ville proche, comme `Paris`, ou un décalage comme `UTC+2`.'}`,
  ambiguousZone: (typed, zones) =>
    `« ${typed} » peut désigner plusieurs fuseaux horaires, comme ${zones}. Indique le tien ou une grande ville proche.`,
};
