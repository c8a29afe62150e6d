import type { Intent } from '../discord/views/intent.ts';
import type { Answer } from './answer.ts';
import { hide, hideMenu } from './handlers/hiding.ts';
import { admit, endIdle, hurry, keepRole, lateSheets, move, takeOver } from './handlers/hold-ups.ts';
import { join, leave } from './handlers/players.ts';
import {
  askRemovePrecedents,
  precedents,
  removePrecedent,
  removePrecedents,
  usePrecedents,
} from './handlers/precedents.ts';
import {
  deletePack,
  newPack,
  replacePack,
  resetDefaults,
  retypePack,
  typedPack,
} from './handlers/presets.ts';
import { askForget, download, forget, privacy } from './handlers/privacy.ts';
import { confirm, finishRating, mark, openCategory, pickPartner, rate, strike } from './handlers/rating.ts';
import { allSheets, mySheet, paperTable } from './handlers/records.ts';
import { exportGame, history, leaderboard, pastGame, pastRound } from './handlers/results.ts';
import { endByButton, playAgain, start, status } from './handlers/rounds.ts';
import { resolve, rule, ruleRest, undoRuling } from './handlers/ruling.ts';
import {
  retypeSettings,
  saveDefaults,
  set,
  settings,
  typedSettings,
  typeSettings,
} from './handlers/settings.ts';
import { askClose, close, pass, skip, stop, submit, write } from './handlers/writing.ts';
import type { Visit } from './visit.ts';

/** `chosen` holds what was picked in a menu. */
export function dispatch(visit: Visit, intent: Intent, chosen: string[]): Promise<Answer> {
  switch (intent.do) {
    case 'join':
      return join(visit, intent);
    case 'leave':
      return leave(visit, intent);
    case 'status':
      return status(visit, intent);
    case 'start':
      return start(visit, intent);
    case 'end':
      return endByButton(visit, intent);
    case 'again':
      return playAgain(visit, intent);
    case 'write':
      return write(visit, intent);
    case 'submit':
      return submit(visit, intent);
    case 'stop':
      return stop(visit, intent);
    case 'pass':
      return pass(visit, intent);
    case 'askClose':
      return askClose(visit, intent);
    case 'close':
      return close(visit, intent);
    case 'rate':
      return rate(visit, intent);
    case 'category':
      return openCategory(visit, intent);
    case 'mark':
      return mark(visit, intent);
    case 'pick':
      return pickPartner(visit, intent);
    case 'strike':
      return strike(visit, intent, chosen);
    case 'confirm':
      return confirm(visit, intent);
    case 'finishRating':
      return finishRating(visit, intent);
    case 'resolve':
      return resolve(visit, intent);
    case 'rule':
      return rule(visit, intent);
    case 'undo':
      return undoRuling(visit, intent);
    case 'ruleRest':
      return ruleRest(visit, intent);
    case 'mySheet':
      return mySheet(visit, intent);
    case 'paperTable':
      return paperTable(visit, intent);
    case 'sheets':
      return allSheets(visit, intent);
    case 'hurry':
      return hurry(visit, intent);
    case 'takeOver':
      return takeOver(visit, intent);
    case 'keepRole':
      return keepRole(visit, intent);
    case 'endIdle':
      return endIdle(visit, intent);
    case 'move':
      return move(visit, intent);
    case 'late':
      return lateSheets(visit, intent);
    case 'admit':
      return admit(visit, intent);
    case 'hideMenu':
      return hideMenu(visit, intent);
    case 'hideRound':
      return hideMenu(visit, { game: intent.game, round: Number(chosen[0]) });
    case 'hide':
      return hide(visit, intent, chosen);
    case 'skip':
      return skip(visit, intent);
    case 'settings':
      return settings(visit, intent);
    case 'set':
      return set(visit, intent, chosen);
    case 'typeSettings':
      return typeSettings(visit, intent);
    case 'typedSettings':
      return typedSettings(visit, intent);
    case 'retypeSettings':
      return retypeSettings(visit, intent);
    case 'saveDefaults':
      return saveDefaults(visit, intent);
    case 'resetDefaults':
      return resetDefaults(visit);
    case 'newPack':
      return newPack(visit);
    case 'typedPack':
      return typedPack(visit);
    case 'retypePack':
      return retypePack(visit);
    case 'replacePack':
      return replacePack(visit);
    case 'deletePack':
      return deletePack(visit, chosen);
    case 'leaderboard':
      return leaderboard(visit, intent);
    case 'history':
      return history(visit, intent.page);
    case 'pastGame':
      return pastGame(visit, intent, chosen);
    case 'pastRound':
      return pastRound(visit, intent, chosen);
    case 'export':
      return exportGame(visit, intent);
    case 'precedents':
      return precedents(visit, intent);
    case 'removePrecedent':
      return removePrecedent(visit, intent, chosen);
    case 'askRemovePrecedents':
      return askRemovePrecedents(visit);
    case 'removePrecedents':
      return removePrecedents(visit);
    case 'usePrecedents':
      return usePrecedents(visit, intent);
    case 'privacy':
      return privacy(visit);
    case 'download':
      return download(visit);
    case 'askForget':
      return askForget(visit);
    case 'forget':
      return forget(visit);
  }
}
