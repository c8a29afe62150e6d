export const calendar = {
  notATime: (typed: string) => `“${typed}” is not a time of day. Type it like \`9\`, \`21:30\` or \`9pm\`.`,
  unknownZone: (typed: string, zones: string) =>
    `I know no time zone “${typed}”. ${zones ? `Did you mean ${zones}?` : 'Type a large city near you, like `London`, or an offset like `UTC+2`.'}`,
  ambiguousZone: (typed: string, zones: string) =>
    `“${typed}” can mean several time zones, such as ${zones}. Type the one you mean, or a large city near you.`,
};
