// Loaded ahead of the bot where a scenario switches rate limits. discord.js keeps to 50 requests a second by itself,
// whatever the server allows, so "limits off" has to be said on this side too.
import { isMainThread } from 'node:worker_threads';

// The bot's workers and child processes inherit Node's flags, and must be left as they are.
if (isMainThread && process.env.BENCH_PID === String(process.ppid)) attach(await import('discord.js'));

function attach({ REST }) {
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
}
