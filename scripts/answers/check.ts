// Prints, for each list, how it does on the probes and which hints follow from that.
import { measureAll, tableOf } from './measure.ts';

console.log(tableOf(await measureAll()));
