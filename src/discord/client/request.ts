import { DefaultRestOptions, type RESTOptions } from 'discord.js';
import BufferedForm from 'form-data';

type Init = Parameters<RESTOptions['makeRequest']>[1];

/** Reads the body too, since discord.js's timeout ends when this resolves and would miss a body that stalls. */
export const makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
  const sent = init.body instanceof FormData ? await withBufferedForm(init, init.body) : init;
  const response = await DefaultRestOptions.makeRequest(url, sent);
  const bytes = await response.arrayBuffer();
  const text = async (): Promise<string> => new TextDecoder().decode(bytes);
  return { ...response, arrayBuffer: async () => bytes, text, json: async () => JSON.parse(await text()) };
};

/** undici would read each file by `Blob.stream()`, after which Node 24.16 never frees it (nodejs/node#63574). */
async function withBufferedForm(init: Init, fields: FormData): Promise<Init> {
  const form = new BufferedForm();
  for (const [name, value] of fields) {
    if (typeof value === 'string') form.append(name, value);
    else {
      const file = { filename: value.name, contentType: value.type };
      form.append(name, Buffer.from(await value.arrayBuffer()), file);
    }
  }
  return { ...init, headers: { ...init.headers, ...form.getHeaders() }, body: form.getBuffer() };
}
