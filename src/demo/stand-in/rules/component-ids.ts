import { hasRepeats } from './fields.ts';
import { invalid } from './refusal.ts';

interface Identified {
  id?: number | null;
  custom_id?: string | null;
}

/** Refuses a repeated `id` or `custom_id`, then numbers the components whose `id` is missing or 0. */
export function assignIds(components: readonly Identified[]): void {
  if (hasRepeats(components.flatMap((each) => each.custom_id ?? []))) {
    throw invalid('components', 'COMPONENT_CUSTOM_ID_DUPLICATED', 'Component custom id cannot be duplicated');
  }
  const taken = components.flatMap((each) => each.id || []);
  if (hasRepeats(taken)) {
    throw invalid('components', 'COMPONENT_ID_DUPLICATED', 'Component id cannot be duplicated');
  }
  let next = 1;
  for (const each of components.filter(({ id }) => !id)) {
    while (taken.includes(next)) next++;
    each.id = next++;
  }
}
