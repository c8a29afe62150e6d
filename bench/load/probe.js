// Loaded ahead of the bot in the scenarios that play. The bot keeps to DISCORD_RATE_LIMIT whatever the server allows,
// so "limits off" has to be said on this side too, and `crowd` says it of a bot that is running.
import { isMainThread } from 'node:worker_threads';

const longest = { holdMs: 0, holdCpuMs: 0 };
let commits = 0;

// Workers and child processes inherit Node's flags, and must be left as they are.
if (isMainThread && process.env.BENCH_PID === String(process.ppid)) {
  attach(await import(`${process.env.BENCH_DIST}/discord/delivery/requests/budget.js`));
  countCommits(await import(`${process.env.BENCH_DIST}/app/games/live-games.js`));
}

function attach({ Budget }) {
  const { spend } = Budget.prototype;
  if (!spend) throw new Error('The probe lifts the limit in Budget.spend, which this build lacks.');
  let isLimited = false;
  Budget.prototype.spend = async function (...args) {
    if (isLimited) await spend.apply(this, args);
  };

  let stopWatching;
  const orders = {
    'limits on': () => {
      isLimited = true;
    },
    'limits off': () => {
      isLimited = false;
    },
    read: () => {},
    collect: () => globalThis.gc(),
    'watch holds': () => {
      stopWatching = watchHolds();
    },
    'stop watching': () => stopWatching(),
  };
  process.on('message', (order) => {
    orders[order]();
    process.send({ heapBytes: process.memoryUsage().heapUsed, commits, ...longest });
  });
  process.channel.unref();
}

/** Listeners hear of each commit that changes a game, so one more joins the first. */
function countCommits({ LiveGames }) {
  const { listen } = LiveGames.prototype;
  LiveGames.prototype.listen = function (listener) {
    LiveGames.prototype.listen = listen;
    this.listen(() => {
      commits += 1;
    });
    this.listen(listener);
  };
}

/** Notes the longest gap between the ticks of a timer, and returns how to end that. */
function watchHolds() {
  const read = () => ({ at: performance.now(), cpu: process.cpuUsage() });
  let last = read();
  const tick = () => {
    const { user, system } = process.cpuUsage(last.cpu);
    longest.holdMs = Math.max(longest.holdMs, performance.now() - last.at);
    longest.holdCpuMs = Math.max(longest.holdCpuMs, (user + system) / 1000);
    last = read();
  };
  Object.assign(longest, { holdMs: 0, holdCpuMs: 0 });
  const timer = setInterval(tick, 1);
  return () => {
    tick();
    clearInterval(timer);
  };
}
