export { DAILY_BACKUP_DAYS, type DailyBackups, dailyBackups } from '../../cli/daily-backup.ts';
export { backupCommand, type CommandOptions, restoreCommand } from './commands.ts';
export { askHolder, type Errand, type HolderStatus, holderStatus, serveHolder } from './holder.ts';
