import type { Host } from '../../app/app.ts';
import type { Language } from '../../game/language.ts';
import type { Refusal } from '../../game/refusal.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { escapeText } from '../../wording/escape.ts';
import type { Button, FormBlock, View } from '../page/protocol.ts';
import { buttons, categoryNames, type Leaf, text, wordsOf } from './blocks.ts';
import { viewOf } from './frame.ts';
import { privacyLeaf, privacyNotice } from './privacy.ts';
import { refusalText } from './refusals.ts';

/** How far somebody without a seat has come. */
export type Door =
  | { kind: 'join'; refusal?: Refusal | undefined }
  | { kind: 'waiting' | 'declined'; name: string; number: number | string }
  | { kind: 'claim'; name: string };

/** It shows no entry and no other player's name. */
export function doorView({ host }: { host: Host }, game: GameView, door: Door): View {
  const scene = door.kind === 'declined' ? 'join' : door.kind;
  return viewOf(game.settings.language, { device: 'phone', scene }, { blocks: doorBlocks(host, game, door) });
}

function doorBlocks(host: Host, game: GameView, door: Door): Leaf['blocks'] {
  const { board, labels, page } = wordsOf(game);
  const join: Button = { label: labels.join, request: { do: 'join', name: '' }, style: 'main' };
  if (door.kind === 'waiting')
    return [
      text('title', page.asked(escapeText(door.name))),
      text('plain', page.compare),
      text('figure', String(door.number)),
      { kind: 'details', title: labels.join, blocks: [nameForm(game, [join])] },
    ];
  if (door.kind === 'claim')
    return [
      text('title', page.claim(escapeText(door.name))),
      buttons({ label: labels.moveHere, request: { do: 'claim' }, style: 'main' }),
    ];
  const refusal = door.kind === 'join' && door.refusal && refusalText(game.settings.language, door.refusal);
  return [
    text('title', board.namelessInvitation),
    categoryNames(game.settings.categories),
    refusal && { kind: 'text', style: 'notice', text: refusal },
    text('notice', door.kind === 'declined' && page.declined),
    nameForm(game, [join, { label: page.reclaim, request: { do: 'reclaim', name: '' }, style: 'quiet' }]),
    { kind: 'details', title: labels.privacy, blocks: privacyNotice(host, game) },
  ];
}

function nameForm(game: GameView, choices: Button[]): FormBlock {
  return { kind: 'form', label: wordsOf(game).page.yourName, value: '', isRequired: true, buttons: choices };
}

/** Whoever was removed may have come by a link that got out, so all that is left to them is to delete their data. */
export function removedView({ host }: { host: Host }, game: GameView): View {
  const [, ...privacy] = privacyLeaf(host, game).blocks;
  const blocks = [text('title', wordsOf(game).refusal.kicked), ...privacy];
  return viewOf(game.settings.language, { device: 'phone', scene: 'removed' }, { blocks });
}

export type Closed = 'unknown' | 'over' | 'forgotten' | 'disconnected' | 'replaced' | 'tooManyTabs';

export function closedView(language: Language, why: Closed): View {
  const { page, refusal } = wordsIn(language);
  const reason = why === 'over' ? refusal.gameOver : page[why];
  return viewOf(language, { device: 'phone', scene: why }, { blocks: [text('title', reason)] });
}
