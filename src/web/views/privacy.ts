import { DAYS_AFTER_REMOVAL, type Host } from '../../app/app.ts';
import { SEAT_DAYS } from '../../game/limits.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { escapeText } from '../../wording/escape.ts';
import type { Block } from '../page/protocol.ts';
import { buttons, type Leaf, present, text, wordsOf } from './blocks.ts';

export function privacyNotice(host: Host, game: GameView): Block[] {
  const { page, privacy } = wordsOf(game);
  return present([
    text('plain', page.stored),
    text('plain', privacy.use),
    text(
      'plain',
      `${privacy.kept(host.retentionDays, DAYS_AFTER_REMOVAL)} ${privacy.backups(host.backupDays)}`,
    ),
    text('plain', page.kept(SEAT_DAYS)),
    text('note', host.contact === undefined ? privacy.noContact : privacy.contact(escapeText(host.contact))),
  ]);
}

export function privacyLeaf(host: Host, game: GameView): Leaf {
  const { labels, page, privacy } = wordsOf(game);
  const title = text('title', privacy.title);
  if (game.viewer && !game.viewer.inBrowser)
    return {
      blocks: [
        title,
        text('plain', page.linked),
        buttons({ label: page.disconnect, request: { do: 'forget' } }),
      ],
    };
  const question = { text: page.question, yes: labels.reallyForget, no: labels.back };
  return {
    blocks: [
      title,
      ...privacyNotice(host, game),
      buttons({ label: labels.forget, request: { do: 'forget' }, style: 'stop', question }),
    ],
  };
}
