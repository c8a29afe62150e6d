import { locateOrLatest, locateShown } from '../app/look.ts';
import { helpScreen } from '../discord/views/privacy.ts';
import { show } from '../interactions/answer.ts';
import { hideMenu } from '../interactions/handlers/hiding.ts';
import { privacy as showPrivacy } from '../interactions/handlers/privacy.ts';
import * as rounds from '../interactions/handlers/rounds.ts';
import * as writing from '../interactions/handlers/writing.ts';
import { described, gameNamedIn, type Subcommand, subcommand } from './subcommand.ts';

export const start: Subcommand = {
  definition: subcommand('start'),
  run: async (visit) => rounds.start(visit, { game: await visit.locate() }),
};

export const stop: Subcommand = {
  definition: subcommand('stop'),
  run: async (visit) => writing.stop(visit, { game: await visit.locate() }),
};

export const end: Subcommand = {
  definition: subcommand('end'),
  run: async (visit) => rounds.end(visit, { game: await visit.locate() }),
};

export const status: Subcommand = {
  definition: subcommand('status'),
  async run(visit) {
    const game = await locateOrLatest(visit.app, visit.origin.caller);
    const answer = await rounds.status(visit, { game });
    visit.delivery.redraw(game);
    return answer;
  },
};

export const hide: Subcommand = {
  definition: subcommand('hide').addStringOption((option) => described(option, 'id', 'id')),
  run: async (visit, options) =>
    hideMenu(
      visit,
      (await gameNamedIn(visit, options)) ?? { game: await locateShown(visit.app, visit.origin.caller) },
    ),
};

export const help: Subcommand = {
  definition: subcommand('help'),
  run: async (visit) => show(helpScreen(visit.origin.language, visit.app.host)),
};

export const privacy: Subcommand = { definition: subcommand('privacy'), run: showPrivacy };
