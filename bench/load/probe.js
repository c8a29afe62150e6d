// Loaded ahead of the bot where a scenario switches rate limits. discord.js keeps to 50 requests a second by itself,
// whatever the server allows, so "limits off" has to be said on this side too.
import { REST } from 'discord.js';

let isLimited = false;
let ownLimit;

const { request } = REST.prototype;
REST.prototype.request = function (options) {
  ownLimit ??= this.options.globalRequestsPerSecond;
  const limit = isLimited ? ownLimit : Number.POSITIVE_INFINITY;
  if (this.options.globalRequestsPerSecond !== limit) {
    this.options.globalRequestsPerSecond = limit;
    this.globalRemaining = limit;
  }
  return request.call(this, options);
};

process.on('message', (order) => {
  if (order === 'collect') globalThis.gc();
  else isLimited = order === 'limits on';
  process.send(process.memoryUsage().heapUsed);
});
process.channel?.unref();
