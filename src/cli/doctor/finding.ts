import { StartFailure } from '../../store/failure.ts';

/** A note needs no mending for the bot to run. Every note and fault says what to do. */
export interface Finding {
  verdict: 'ok' | 'note' | 'fault' | 'skipped';
  topic: string;
  text: string;
}

const finding =
  (verdict: Finding['verdict']) =>
  (topic: string, text: string): Finding => ({ verdict, topic, text });

export const ok = finding('ok');
export const note = finding('note');
export const fault = finding('fault');
export const skipped = finding('skipped');

/** What would stop a start is a fault, in the start's own words. */
export async function orFault(topic: string, check: () => Promise<Finding[]>): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    if (!(error instanceof StartFailure)) throw error;
    return [fault(topic, error.message)];
  }
}
