import { describe, expect, it } from 'vitest';
import { systemClock } from '../../src/app/clock.ts';
import { fakeClock } from '../support/clock.ts';

describe('the system clock', () => {
  it('runs a timer unless it was cancelled', async () => {
    const ran: string[] = [];
    systemClock.after(0, () => ran.push('kept'));
    systemClock.after(0, () => ran.push('cancelled'))();
    await new Promise<void>((resolve) => systemClock.after(5, resolve));
    expect(ran).toEqual(['kept']);
  });
});

describe('the fake clock', () => {
  it('runs due timers in order, each at its own time, those set on the way included', () => {
    const clock = fakeClock(1000);
    const times: number[] = [];
    const note = () => times.push(clock.now());
    clock.after(30, note);
    clock.after(10, () => clock.after(5, note));
    clock.after(20, note)();
    clock.after(51, note);
    clock.advance(50);
    expect([times, clock.now()]).toEqual([[1015, 1030], 1050]);
    clock.advance(1);
    expect(times).toEqual([1015, 1030, 1051]);
  });
});
