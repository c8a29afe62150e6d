import { catalogue } from './catalogue.ts';

export const postingWords = catalogue(
  {
    notInstalled: (url: string) =>
      `This server has my commands, but I am not a member, so I cannot post a game. Someone with **Manage Server** can [add me with this link](<${url}>).`,
    noBoard: '⚠️ The game’s board has not appeared.',
    outlook: {
      retried: 'I keep trying. Until then, `/slf status` lets you play.',
      follows: 'The board then comes by itself.',
      stuck: 'The game is saved, and `/slf status` lets you play.',
    },
    cannotPost: {
      privateThread: (bot: string) =>
        `I can post in a private thread only as a member. Mention ${bot} in a message here to add me.`,
      voiceChannel: () => 'I cannot post in this voice channel’s chat. Ask an admin to allow me: **Connect**',
      forbidden: () =>
        'I may not post in the game’s channel. Ask an admin to check that I may view it and send messages there, and that it is not locked.',
      archived: () => 'The game’s thread is closed. Someone has to open it again.',
      channelGone: () =>
        'The game’s channel is gone. The initiator can use `/slf status` in another to continue there.',
      messageGone: () => 'My message was deleted.',
      blocked: () => 'This server’s filter blocks my message. Ask an admin to exempt me in AutoMod.',
      malformed: () => 'Discord rejected my message. That is a fault of mine, and it is in my host’s log.',
      delayed: () => 'Discord or my database is not answering.',
    },
  },
  {
    de: {
      notInstalled: (url) =>
        `Dieser Server hat meine Befehle, aber ich bin kein Mitglied und kann deshalb kein Spiel posten. Wer **Server verwalten** darf, kann [mich mit diesem Link hinzufügen](<${url}>).`,
      noBoard: '⚠️ Das Spiel ist nicht im Kanal erschienen.',
      outlook: {
        retried: 'Ich versuche es weiter. Bis dahin könnt ihr mit `/slf status` spielen.',
        follows: 'Danach erscheint es von selbst.',
        stuck: 'Es ist gespeichert, und mit `/slf status` könnt ihr spielen.',
      },
      cannotPost: {
        privateThread: (bot) =>
          `In einem privaten Thread kann ich nur als Mitglied schreiben. Erwähne ${bot} hier in einer Nachricht, um mich hinzuzufügen.`,
        voiceChannel: () =>
          'Ich darf im Chat dieses Sprachkanals nicht schreiben. Ein Admin muss mir das erlauben: **Verbinden**',
        forbidden: () =>
          'Ich darf im Kanal des Spiels nicht schreiben. Ein Admin muss prüfen, ob ich ihn sehen und dort Nachrichten senden darf und ob er gesperrt ist.',
        archived: () => 'Der Thread des Spiels ist geschlossen. Jemand muss ihn wieder öffnen.',
        channelGone: () =>
          'Den Kanal des Spiels gibt es nicht mehr. Die Spielleitung kann mit `/slf status` in einem anderen weitermachen.',
        messageGone: () => 'Meine Nachricht wurde gelöscht.',
        blocked: () =>
          'Der Filter dieses Servers blockiert meine Nachricht. Ein Admin kann mich in AutoMod ausnehmen.',
        malformed: () =>
          'Discord hat meine Nachricht abgelehnt. Das ist mein Fehler, und er steht in meinem Log.',
        delayed: () => 'Discord oder meine Datenbank antwortet nicht.',
      },
    },
  },
);
