import { SEAT_DAYS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { labels } from './labels.ts';

export const phones: Words['phones'] = {
  how: 'Kein Discord? Code scannen oder Link öffnen, Namen eingeben und im Browser mitspielen. Wer den Link hat, kann beitreten.',
  sameNetwork: 'Er funktioniert nur im selben Netz wie der Bot, etwa in deinem WLAN.',
  qrCode: 'QR-Code des Links',
  noQrCode: 'Den QR-Code konnte ich nicht anhängen.',
  mayNotAttach: 'Für den QR-Code brauche ich hier **Dateien anhängen**.',
  screenHow: 'Öffne diesen Link auf einem Fernseher oder Beamer. Er zeigt nur, was alle sehen dürfen.',
  ownHow:
    'Dort hat jede Kategorie ihr Feld, jedes Wort wird beim Tippen gespeichert, und du siehst ein Stopp sofort.',
  ownOnce: (time) =>
    `⚠️ Dieser Link ist dein eigener Platz, gib ihn also nicht weiter. Er gilt einmal und ${time} lang.`,
  ownReplaces: 'Er ersetzt den Browser, den du gerade benutzt.',
  disconnected: 'Kein Browser hat mehr deinen Platz in diesem Spiel.',
  voidQuestion:
    '**Den Link sperren?**\nDann kommt niemand mehr damit herein, auch nicht aus einer E-Mail. Der große Bildschirm braucht ebenfalls seinen neuen Link. Wer einen Platz hat, behält ihn, außer du entfernst die Person.',
  cameBy: (names) => `Über diesen Link gekommen: ${names}`,
  voided: 'Der alte Link gilt nicht mehr.',
  asked: (names) => `🔑 Jemand möchte einen Platz zurück: ${names}`,
  compare:
    'Stimme nur zu, wenn dir die richtige Person die Zahl auf ihrem Bildschirm zeigt oder nennt. Der alte Browser verliert dann den Platz.',
  request: (name, number) => `**${name}** · Zahl **${number}**`,
  approved: (name) => `${name} hat den Platz zurück.`,
  declined: 'Abgelehnt. Dieser Browser kann nicht noch einmal fragen.',
  noRequests: 'Niemand bittet um einen Platz.',
  notCounted:
    'Ein Spiel zählt nur für die Bestenliste, wenn jemand mit Discord-Konto gegen dich gespielt hat.',
  mail: 'Du brauchst kein Discord-Konto. Öffne diesen Link, gib deinen Namen ein und spiel im Browser mit:',
  mailAtHome:
    'Du brauchst kein Discord-Konto. Sobald du im selben WLAN bist wie der Bot, öffne diesen Link, gib deinen Namen ein und spiel im Browser mit:',
  mailOtherwise: 'Oder spiel auf Discord mit. Das geht so.',
  privacy: `**Browser:** Wenn du im Browser schreibst, bleibt ein Hash seines Cookies bis ${SEAT_DAYS} Tage nach dem Ende beim Spiel. Wer im Browser spielt, sieht deinen Namen und deine Wörter, ebenso der große Bildschirm.`,
  help: {
    title: labels.phones,
    text: [
      `Kein Discord? **${labels.phones}** zeigt einen QR-Code. Wer ihn scannt, gibt einen Namen ein und spielt im Browser, erkennbar an 📱, ohne Spielleitung und ohne Statistik.`,
      `Mit **${labels.ownLink}** schreibst auch du dort. **${labels.bigScreen}** gibt dir einen Link für den Fernseher.`,
      'Platz verloren? Link öffnen und denselben Namen eingeben. Die Spielleitung muss zustimmen.',
      `Die Knöpfe findest du vor dem Start unter **${labels.phones}**, später unter **${labels.more}**.`,
    ],
  },
};
