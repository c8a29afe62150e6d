import type { ButtonBuilder } from '@discordjs/builders';
import { isOwnTime } from '../../../game/pace.ts';
import { serverOfScope } from '../../../game/scope.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { WAYS, type Way, wayOf } from '../../../game/ways.ts';
import { wordsIn } from '../../../locales/index.ts';
import { textButton } from '../buttons.ts';
import { menu } from '../menu.ts';
import type { Part } from '../screen.ts';

const SIGNS: Record<Way, string> = { online: '💬', table: '🪑', ownTime: '⏳', bigGroup: '🎉' };

/** A menu hides its placeholder behind the selected option, so the question stands above it. */
export function wayQuestion({ id, settings }: GameView): Part[] {
  const { question, names, hints } = wordsIn(settings.language).ways;
  const options = WAYS.map((way) => ({
    value: way,
    label: names[way],
    description: hints[way],
    emoji: SIGNS[way],
    selected: way === wayOf(settings),
  }));
  return [`**${question}**`, menu({ do: 'way', game: id }, question, options)];
}

/** The people in a DM or a group are seldom online at once. */
export function paceButton(game: GameView): ButtonBuilder | false {
  const pace = isOwnTime(game) ? 'live' : 'own-time';
  const label = wordsIn(game.settings.language).ways.switchTo[pace];
  return serverOfScope(game.scope) === undefined && textButton(label, { do: 'pace', game: game.id, pace });
}
