import { SlashCommandBuilder } from '@discordjs/builders';
import {
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { refuse } from '../game/refusal.ts';
import type { Commands } from '../interactions/router.ts';
import { create } from './create.ts';
import { daily } from './daily.ts';
import { invite } from './invite.ts';
import { end, help, hide, privacy, start, status, stop } from './play.ts';
import { handover, join, kick, leave } from './players.ts';
import { history, leaderboard, stats } from './results.ts';
import { packs, precedents } from './server.ts';
import { described } from './subcommand.ts';

const SUBCOMMANDS = [
  create,
  join,
  invite,
  start,
  stop,
  end,
  status,
  leave,
  kick,
  handover,
  hide,
  daily,
  stats,
  leaderboard,
  history,
  packs,
  precedents,
  privacy,
  help,
];

/**
 * The command with every context and install type. Registration narrows it to what the application's settings allow.
 */
export function slfCommand(): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const command = described(new SlashCommandBuilder(), 'slf', 'slf')
    .setContexts(
      InteractionContextType.Guild,
      InteractionContextType.BotDM,
      InteractionContextType.PrivateChannel,
    )
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall);
  for (const { definition } of SUBCOMMANDS) command.addSubcommand(definition);
  return command.toJSON();
}

const run: Commands['run'] = async (context, { options }) => {
  const name = options.getSubcommand(false);
  const subcommand =
    SUBCOMMANDS.find(({ definition }) => definition.name === name) ?? refuse({ code: 'outdated' });
  return subcommand.run(context, options);
};

const suggest: Commands['suggest'] = async (context, { options }) => {
  const subcommand = SUBCOMMANDS.find(({ definition }) => definition.name === options.getSubcommand(false));
  return subcommand?.suggest?.(context, options.getFocused(true)) ?? [];
};

export const commands: Commands = { run, suggest };
