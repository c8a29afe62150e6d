import type { Evening } from './evening.ts';

function onServer({ discord, ada, bob }: Evening, options: { withBot?: false; commandsOnly?: true }) {
  const server = discord.createServer(options);
  const channel = server.createChannel('games');
  for (const person of [ada, bob]) server.addMember(person).goTo(channel);
  return Object.assign(channel, { server });
}

function visited<Place extends { id: string }>({ ada, bob }: Evening, place: Place) {
  for (const person of [ada, bob]) person.goTo(place);
  return place;
}

/** Each takes Ada and Bob to a place where the bot cannot post. Where it needs an install, Ada has one. */
export const PLACES = {
  'a DM of two'({ discord, ada, bob }: Evening) {
    ada.installApp();
    return discord.createDm(ada, bob);
  },
  'a group'({ discord, ada, bob, cy }: Evening) {
    ada.installApp();
    return discord.createGroupDm([ada, bob, cy]);
  },
  'a server without the bot'(evening: Evening) {
    evening.ada.installApp();
    return onServer(evening, { withBot: false });
  },
  'a server with only the commands': (evening: Evening) => onServer(evening, { commandsOnly: true }),
  'a private thread'(evening: Evening) {
    // Only a refused post shows that the bot is no member.
    evening.tolerate(50001);
    return visited(evening, evening.channel.createThread('secret', { isPrivate: true }));
  },
  'a voice channel that is closed to the bot'(evening: Evening) {
    evening.tolerate(50001);
    const voice = evening.server.createVoiceChannel('lounge');
    voice.reserve('Connect');
    return visited(evening, voice);
  },
  'a channel that is closed to the bot'({ channel }: Evening) {
    channel.denyBot('SendMessages');
    return channel;
  },
};
