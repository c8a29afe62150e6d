export { backupCommand, type CommandOptions, restoreCommand } from './commands.ts';
export { askHolder, type Errand, type HolderStatus, holderStatus, serveHolder } from './holder.ts';
