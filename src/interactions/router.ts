import { type ChatInputCommandInteraction, ComponentType, type Interaction, type Message } from 'discord.js';
import { parseCustomId } from '../discord/views/intent.ts';
import { refuse } from '../game/refusal.ts';
import { wordsIn } from '../locales/index.ts';
import type { Answer } from './answer.ts';
import { dispatch } from './dispatch.ts';
import { originOf } from './origin.ts';
import { firstPostWarning } from './posting.ts';
import { type Answerable, Responder } from './responder.ts';
import { answerTrouble, sorryScreen } from './trouble.ts';
import { type Services, Visit } from './visit.ts';

/** Leaves a second of Discord's three for the way there and back. */
const PATIENCE_MS = 2000;

export type RunCommand = (visit: Visit, interaction: ChatInputCommandInteraction) => Promise<Answer>;

/** Answers one interaction, whatever happens. Never rejects. */
export async function route(
  services: Services,
  runCommand: RunCommand,
  interaction: Interaction,
): Promise<void> {
  if (!(interaction.isChatInputCommand() || interaction.isMessageComponent() || interaction.isModalSubmit()))
    return;
  if (!services.doorman.isNew(interaction.id)) return;
  const { clock, log } = services.app;
  const visit = new Visit(services, originOf(interaction, clock.now()));
  const responder = new Responder(interaction);
  const unanswered = (err: unknown): void => log.warn({ err }, 'could not answer an interaction');

  const calm = clock.after(PATIENCE_MS, () => {
    responder.holdOn(sorryScreen(visit, wordsIn(visit.origin.language).refusal.slow)).catch(unanswered);
  });
  const answer = await handle(visit, runCommand, interaction).catch((error: unknown) =>
    answerTrouble(visit, error),
  );
  calm();
  if (answer) await responder.send(answer, visit).catch(unanswered);

  if (visit.seen) services.delivery.follow(visit.seen.stored);
  const warning = answer && (await firstPostWarning(visit));
  if (warning) await responder.followUp(warning).catch(unanswered);
}

async function handle(visit: Visit, runCommand: RunCommand, interaction: Answerable): Promise<Answer> {
  if (interaction.isModalSubmit()) {
    const texts = interaction.fields.fields.filter((field) => field.type === ComponentType.TextInput);
    visit.fields = texts.mapValues((field) => field.value ?? '');
  }
  if (interaction.isButton()) visit.pressedTexts = textsOf(interaction.message);
  visit.doorman.countAction(interaction.user.id);
  if (interaction.isChatInputCommand()) return runCommand(visit, interaction);
  const intent = parseCustomId(interaction.customId) ?? refuse({ code: 'outdated' });
  if (interaction.isModalSubmit() !== 'opening' in intent) refuse({ code: 'outdated' });
  visit.intent = intent;
  return dispatch(visit, intent, interaction.isAnySelectMenu() ? interaction.values : []);
}

function textsOf({ components }: Message): string[] {
  return components
    .flatMap((outer) => (outer.type === ComponentType.Container ? outer.components : []))
    .flatMap((part) => (part.type === ComponentType.TextDisplay ? part.content : []));
}
