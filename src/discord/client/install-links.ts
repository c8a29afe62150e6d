import { ApplicationIntegrationType, OAuth2Scopes } from 'discord.js';
import { type Application, supportsInstall } from './application.ts';
import { inviteUrl } from './client.ts';

/** A link is missing if the application's settings do not allow that way of installing. */
export interface InstallLinks {
  server: string | undefined;
  account: string | undefined;
}

export function installLinks(application: Application, options: { sendsMail: boolean }): InstallLinks {
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  return {
    server: supportsInstall(application, GuildInstall) ? inviteUrl(application.id, options) : undefined,
    account: supportsInstall(application, UserInstall) ? userInstallUrl(application.id) : undefined,
  };
}

function userInstallUrl(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: OAuth2Scopes.ApplicationsCommands,
    integration_type: String(ApplicationIntegrationType.UserInstall),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
