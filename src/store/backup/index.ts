export { backupCommand, type CommandOptions, restoreCommand } from './commands.ts';
export { askHolder, type HolderStatus, holderStatus, type RequestHandler, serveHolder } from './holder.ts';
