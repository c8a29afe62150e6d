import { type Component, flatten } from '../../../src/demo/stand-in/rules/components.ts';
import type { Intent } from '../../../src/discord/intents/intents.ts';
import { parseCustomId } from '../../../src/discord/intents/intents.ts';
import type { Action } from '../../../src/game/action.ts';

/** As much of an interaction's payload as is read here. */
export interface Packet {
  id: string;
  context?: number;
  user?: { id: string };
  member?: { user: { id: string }; permissions: string };
  message?: { id: string; flags: number; components: Component[] };
  data: {
    custom_id?: string;
    values?: string[];
    components?: { component?: { custom_id: string; value: string } }[];
    options?: { name: string; options?: { value: string }[] }[];
  };
}

/** Actions that the model needs no details of. */
const PLAIN =
  'join leave start end stop pass close finishRating hurry takeOver keepRole endIdle skip handover switchTeam shuffle';

/** What an interaction asks to change, read apart from the bot's handlers. Undefined if it only looks. */
export function actionOf({ data, message }: Packet): Action | undefined {
  const [command] = data.options ?? [];
  if (command?.name === 'kick' || command?.name === 'handover')
    return { type: command.name, target: { userId: command.options?.[0].value ?? '', name: '' } };
  // It only asks.
  if (command?.name === 'end') return undefined;
  const intent = parseCustomId(data.custom_id ?? '');
  const type = command?.name ?? intent?.do ?? '';
  if (['set', 'typedSettings', 'computers'].includes(type)) return { type: 'configure' } as Action;
  if (PLAIN.split(' ').includes(type)) return { type } as Action;
  if (intent?.do === 'strikeLines') {
    // A tick that was left as the menu showed it says nothing.
    const among = optionsOf(message?.components ?? [], data.custom_id)
      .filter((option) => !!option.default !== !!data.values?.includes(option.value))
      .map(({ value }) => lineAt(value));
    const struck = (data.values ?? []).map(lineAt);
    return { type: 'strike', round: intent.round, fix: !!intent.fix, among, struck };
  }
  return intent && detailed(intent, data);
}

/** The options of the menu whose id begins like this. */
export function optionsOf(components: readonly Component[], id = '') {
  return flatten(components).flatMap((each) =>
    each.type === 3 && each.custom_id.startsWith(id) ? each.options : [],
  );
}

function lineAt(value: string) {
  const [category, line] = value.split('.').map(Number);
  return { category, line };
}

function detailed(intent: Intent, { values = [], components = [] }: Packet['data']): Action | undefined {
  switch (intent.do) {
    case 'write':
      return { ...intent, type: 'open', guest: intent.guest ?? values.map(Number)[0] };
    case 'dayWrite':
      return { type: 'open', round: 1 };
    case 'dayVote':
      return { ...intent, type: 'rateDay', valid: intent.answer ? intent.answer === 'yes' : null };
    case 'finishTyping':
      return { ...intent, type: 'finishTyping' };
    case 'typedGuest':
      return { type: 'addGuest', name: '' };
    case 'typedTeamName':
      return { type: 'nameTeam', team: intent.team, name: '' };
    case 'remove':
      return { type: 'remove', seat: intent.seat };
    case 'submit': {
      const texts = components.flatMap(({ component }) => component ?? []);
      const fields = texts.filter(({ custom_id }) => custom_id !== 'box').map(({ value }) => value);
      const form = { size: 5, fields, box: texts[fields.length]?.value ?? '' };
      return { ...intent, type: 'submit', lettersDrawn: intent.drawn, form };
    }
    case 'mark': {
      const { line, mark, partner } = intent;
      const to = mark === 'invalid' ? 'struck' : partner === undefined ? 'alone' : { partner };
      return { ...intent, type: intent.fix ? 'correct' : 'mark', change: { line, to } };
    }
    case 'favour':
      return { ...intent, type: 'favour', favourite: values.map(lineAt)[0] ?? null };
    case 'confirm':
      return { ...intent, type: 'confirm' };
    case 'strike':
      return { ...intent, type: intent.fix ? 'correct' : 'mark', change: { struck: values.map(Number) } };
    case 'rule':
      return { ...intent, type: 'rule', question: { other: null, ...intent }, yes: intent.answer === 'yes' };
    case 'undo':
      return { ...intent, type: 'undoRuling', question: { other: null, ...intent } };
    case 'ruleRest':
      return { ...intent, type: 'ruleRest' };
    case 'admitAll':
      return { ...intent, type: 'admitAll' };
    case 'admit':
      return { ...intent, type: 'admit', lateByMs: intent.ms, yes: intent.answer === 'yes' };
    case 'hide':
      return { type: 'hide', hashes: values };
    default:
      return undefined;
  }
}
