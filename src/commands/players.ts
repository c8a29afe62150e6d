import { escapeText } from '../discord/views/escape.ts';
import { screen } from '../discord/views/screen.ts';
import type { Person } from '../game/state.ts';
import { type Answer, show } from '../interactions/answer.ts';
import * as handlers from '../interactions/handlers/players.ts';
import { personOf } from '../interactions/origin.ts';
import type { Visit } from '../interactions/visit.ts';
import { wordsIn } from '../locales/index.ts';
import { described, gameNamedIn, type Options, type Subcommand, subcommand } from './subcommand.ts';

export const join: Subcommand = {
  definition: subcommand('join').addStringOption((option) => described(option, 'id', 'id')),
  async run(visit, options) {
    return handlers.join(visit, (await gameNamedIn(visit, options)) ?? { game: await visit.locate() });
  },
};

export const leave: Subcommand = {
  definition: subcommand('leave'),
  run: async (visit) => handlers.leave(visit, { game: await visit.locate() }),
};

export const kick: Subcommand = {
  definition: subcommand('kick').addUserOption((option) =>
    described(option, 'player', 'kickPlayer').setRequired(true),
  ),
  run: (visit, options) => actOn(visit, targetOf(options), 'kick', 'kicked'),
};

export const handover: Subcommand = {
  definition: subcommand('handover').addUserOption((option) =>
    described(option, 'player', 'handoverPlayer').setRequired(true),
  ),
  run: (visit, options) => actOn(visit, targetOf(options), 'handover', 'handedOver'),
};

function targetOf(options: Options): Person {
  return personOf(options.getUser('player', true), options.getMember('player'));
}

async function actOn(
  visit: Visit,
  target: Person,
  type: 'kick' | 'handover',
  notice: 'kicked' | 'handedOver',
): Promise<Answer> {
  const { game } = await visit.act(await visit.locate(), { type, target });
  return show(screen('neutral', [wordsIn(game.settings.language).notice[notice](escapeText(target.name))]));
}
