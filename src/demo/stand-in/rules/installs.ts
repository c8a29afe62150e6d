import {
  InteractionContextType as Context,
  ApplicationIntegrationType as Install,
} from 'discord-api-types/v10';
import type { Channel, Installs, Interaction, Message, User } from '../world/model.ts';
import { bitsOf } from '../world/permissions.ts';
import type { World } from '../world/world.ts';
import type { Command } from './commands.ts';
import { sharesServerWithBot } from './places.ts';
import { invalid } from './refusal.ts';

/** For each interaction that no server's installation covers. */
export const MAX_FOLLOW_UPS = 5;

export function hasInstalled(world: World, user: User): boolean {
  return world.userInstalls && user.installedApp;
}

export function checkInstallable(world: World, commands: readonly Command[]): void {
  for (const [index, command] of commands.entries()) {
    const forUsers = supports(command, Install.UserInstall);
    if (forUsers && !world.userInstalls) {
      const problem = 'The application does not support user installs.';
      throw invalid(`${index}.integration_types`, 'APPLICATION_COMMAND_INTEGRATION_TYPE_INVALID', problem);
    }
    if (!forUsers && command.contexts?.includes(Context.PrivateChannel)) {
      const problem = 'PRIVATE_CHANNEL needs the integration type USER_INSTALL.';
      throw invalid(`${index}.contexts`, 'APPLICATION_COMMAND_CONTEXT_INVALID', problem);
    }
  }
}

/** With neither installation, the person does not see the command in that channel. */
export function installsOfCommand(world: World, command: Command, user: User, channel: Channel): Installs {
  const byServer = channel.recipient ? sharesServerWithBot(user) : isInstalledOnServer(channel);
  return {
    server: byServer && supports(command, Install.GuildInstall),
    user: hasInstalled(world, user) && supports(command, Install.UserInstall) ? user : undefined,
  };
}

/** A press or a submit goes through the installation that brought its message, so anybody can make it. */
export function installsOfControl(
  world: World,
  user: User,
  channel: Channel,
  source: Message | undefined,
): Installs {
  const installer = [source?.byInteraction?.installs.user, user].find(
    (each) => each && hasInstalled(world, each),
  );
  // Buttons in the bot's DM keep working after the last shared server is gone.
  const server = channel.recipient ? sharesServerWithBot(user) || !installer : isInstalledOnServer(channel);
  return { server, user: installer };
}

/** In a server that has not installed the application, its answers are public only if the person's could be. */
export function isForcedEphemeral({ installs, channel, user }: Interaction): boolean {
  if (installs.server || !channel.guild) return false;
  const needed = bitsOf(['UseExternalApps', channel.parent ? 'SendMessagesInThreads' : 'SendMessages']);
  return ((channel.guild.members.get(user.id)?.permissions ?? 0n) & needed) !== needed;
}

function isInstalledOnServer({ guild }: Channel): boolean {
  return guild !== undefined && (!guild.botRemoved || guild.commandsOnly);
}

function supports({ integration_types }: Command, type: Install): boolean {
  return (integration_types ?? [Install.GuildInstall]).includes(type);
}
