import { SEARCH_LENGTH } from '../discord/views/intent.ts';
import { keyOf } from '../game/text/key.ts';
import { precedents as listPrecedents } from '../interactions/handlers/precedents.ts';
import { presets } from '../interactions/handlers/presets.ts';
import { described, type Subcommand, subcommand } from './subcommand.ts';

export const packs: Subcommand = { definition: subcommand('packs'), run: (visit) => presets(visit) };

export const precedents: Subcommand = {
  definition: subcommand('precedents').addStringOption((option) =>
    described(option, 'search', 'precedentSearch'),
  ),
  run(visit, options) {
    const search = [...keyOf(options.getString('search') ?? '')].slice(0, SEARCH_LENGTH).join('');
    return listPrecedents(visit, { search: search || undefined });
  },
};
