// Loaded ahead of the bot in the scenarios that play. The bot keeps to DISCORD_RATE_LIMIT whatever the server allows,
// so "limits off" has to be said on this side too, and `crowd` says it of a bot that is running.
import { isMainThread } from 'node:worker_threads';

// Workers and child processes inherit Node's flags, and must be left as they are.
if (isMainThread && process.env.BENCH_PID === String(process.ppid)) {
  attach(await import(`${process.env.BENCH_DIST}/discord/delivery/budget.js`));
}

function attach({ Budget }) {
  const { spend } = Budget.prototype;
  if (!spend) throw new Error('The probe lifts the limit in Budget.spend, which this build lacks.');
  let isLimited = false;
  Budget.prototype.spend = async function (...args) {
    if (isLimited) await spend.apply(this, args);
  };

  process.on('message', (order) => {
    if (order === 'collect') globalThis.gc();
    else isLimited = order === 'limits on';
    process.send(process.memoryUsage().heapUsed);
  });
  process.channel.unref();
}
