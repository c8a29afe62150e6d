import { onTestFinished } from 'vitest';
import { systemClock } from '../../../src/app/clock.ts';
import { seatLanguages } from '../../../src/cli/demo.ts';
import { createLogger } from '../../../src/cli/log.ts';
import { startPlayground } from '../../../src/demo/playground/playground.ts';
import { MovableTime } from '../../../src/demo/playground/time.ts';
import { startStandIn } from '../../../src/demo/stand-in/index.ts';

export const V2 = 1 << 15;
export const EPHEMERAL = 1 << 6;

const COMMAND = {
  name: 'order',
  description: 'Order a meal',
  description_localizations: { de: 'Essen bestellen' },
  options: [
    { type: 3, name: 'dish', description: 'What to eat', autocomplete: true },
    { type: 6, name: 'guest', description: 'Who eats' },
    { type: 3, name: 'note', description: 'For the cook' },
  ],
};

export function fileOf(filename: string, data: Uint8Array, id = 0) {
  return { id: String(id), filename, contentType: 'application/octet-stream', data };
}

/** The playground with a bot that is not ours: it has `/order`, and answers with the queued callbacks. */
export async function scriptedBot() {
  const discord = await startStandIn();
  const playground = await startPlayground({
    discord,
    hint: '',
    languages: seatLanguages(),
    time: new MovableTime(systemClock),
    log: createLogger('warn'),
  });
  onTestFinished(async () => {
    await playground.close();
    await discord.close();
  });
  const call = (method: string, path: string, body: unknown, files = []) => {
    const response = discord.serve({ method, path, body, files, authorization: `Bot ${discord.token}` });
    if (response.status >= 300) throw new Error(JSON.stringify(response.body));
  };
  call('PUT', `/applications/${discord.applicationId}/commands`, [COMMAND]);

  const heard = [];
  const queued = [];
  discord.onEvent(({ name, data }) => {
    if (name !== 'INTERACTION_CREATE') return;
    const interaction = JSON.parse(JSON.stringify(data()));
    heard.push(interaction);
    const choices = [{ name: 'Soup of the day', value: 'soup' }];
    const next = interaction.type === 4 ? { body: { type: 8, data: { choices } } } : queued.shift();
    if (next)
      call('POST', `/interactions/${interaction.id}/${interaction.token}/callback`, next.body, next.files);
    else discord.giveUpWaiting();
  });

  return {
    ...playground,
    heard,
    willAnswer: (type: number, data?: object, files = []) => queued.push({ body: { type, data }, files }),
    post: (components: object[], files = [], channel = 0) =>
      call(
        'POST',
        `/channels/${playground.room.channels[channel].id}/messages`,
        { flags: V2, components },
        files,
      ),
  };
}
