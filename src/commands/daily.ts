import { scheduleScopeOf } from '../app/schedule/manage.ts';
import { readTime, suggestTimes } from '../app/time/read-time.ts';
import { readZone, suggestZones } from '../app/time/read-zone.ts';
import { requireSeasonRole } from '../discord/roles/check.ts';
import { configure, showToday } from '../interactions/handlers/schedule.ts';
import { described, type Subcommand, subcommand, valuesOf } from './subcommand.ts';
import { suggestPacks } from './suggestions.ts';

export const daily: Subcommand = {
  definition: subcommand('daily')
    .addStringOption((option) => described(option, 'time', 'dailyTime').setAutocomplete(true))
    .addStringOption((option) => described(option, 'zone', 'dailyZone').setAutocomplete(true))
    .addStringOption((option) => described(option, 'pack', 'dailyPack').setAutocomplete(true))
    .addRoleOption((option) => described(option, 'role', 'dailyRole')),

  async run(context, options) {
    if (Object.keys(valuesOf(options)).length === 0) return showToday(context);
    scheduleScopeOf(context.caller);
    const [time, zone] = [options.getString('time'), options.getString('zone')];
    const wishes = {
      time: time === null ? undefined : readTime(time),
      zone: zone === null ? undefined : readZone(zone, context.app.clock.now()),
      pack: options.getString('pack') ?? undefined,
      roleId: options.getRole('role')?.id,
    };
    if (wishes.roleId !== undefined) await requireSeasonRole(context.services, context.origin, wishes.roleId);
    return configure(context, wishes);
  },

  async suggest(context, { name, value }) {
    if (name === 'time') return suggestTimes(value);
    return name === 'zone' ? suggestZones(value, context.app.clock.now()) : suggestPacks(context, value);
  },
};
