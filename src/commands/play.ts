import { requireSameScope } from '../app/access.ts';
import { locateOrLatest, lookAtShown } from '../app/look.ts';
import { show } from '../discord/delivery/answers/answer.ts';
import { helpScreen } from '../discord/views/help.ts';
import { hideMenu } from '../interactions/handlers/hiding.ts';
import { showPrivacy } from '../interactions/handlers/privacy.ts';
import * as rounds from '../interactions/handlers/rounds.ts';
import * as writing from '../interactions/handlers/writing.ts';
import { described, gameNamedIn, type Subcommand, subcommand } from './subcommand.ts';

export const start: Subcommand = {
  definition: subcommand('start'),
  run: async (context) => rounds.start(context, await context.locate()),
};

export const stop: Subcommand = {
  definition: subcommand('stop'),
  run: async (context) => writing.stop(context, await context.locate()),
};

export const end: Subcommand = {
  definition: subcommand('end'),
  run: async (context) => rounds.askToEnd(context, await context.locate()),
};

export const status: Subcommand = {
  definition: subcommand('status'),
  async run(context) {
    const game = await locateOrLatest(context.app, context.caller);
    return { ...(await rounds.status(context, game)), board: 'checked' };
  },
};

export const hide: Subcommand = {
  definition: subcommand('hide').addStringOption((option) => described(option, 'id', 'id')),
  async run(context, options) {
    const named = await gameNamedIn(context, options);
    const game = await (named ? context.look(named.game) : context.use(lookAtShown));
    requireSameScope(game, context.caller);
    return hideMenu(context, game);
  },
};

export const help: Subcommand = {
  definition: subcommand('help'),
  run: async (context) => show(helpScreen(context.origin, context.app.host)),
};

export const privacy: Subcommand = { definition: subcommand('privacy'), run: showPrivacy };
