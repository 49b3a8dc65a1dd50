import * as z from 'zod/mini';
import { field } from '../schemas/settings.ts';
import { unfilledSlot, wrongValue } from './faults.ts';
import { matchByName } from './matching.ts';
import { asOneCell, EVERY_OUTPUT, isInConfig, type OutputType } from './output.ts';
import { scoresByValue, shareAllRight } from './scores.ts';

export const SetSettings = z.strictObject({
  type: z.literal('set'),
  ...EVERY_OUTPUT,
  rejected_field: z.optional(field),
});

/**
 * A set holds any number of values, such as tags. Each applied one must be in the key, and each of the key's must be
 * applied.
 */
export const SET: OutputType<z.infer<typeof SetSettings>> = {
  title: 'Any number of tags',
  holds: 'list',
  holdsNames: true,
  figures: ['precision', 'recall', 'f1'],
  spellingRemedy:
    'Send them as the key spells them, list both spellings under equivalents or, if one cell holds several values, set list_separator.',
  example: ({ allowed }) => [...(allowed ?? ['example'])].slice(0, 1),

  compile: (output, settings) => ({ ...output, rejectedField: settings.rejected_field }),

  *badSettings({ name, field, rejectedField }) {
    if (rejectedField === field)
      yield [`outputs.${name}.rejected_field`, 'name a second field, for what was set aside.'];
  },

  cells: asOneCell,
  knows: isInConfig,

  match: (_, values, slots) => matchByName(values, slots),

  faults(output, { values, wrong, missing }) {
    const isAllowed = (value: string): boolean => output.allowed?.has(value) ?? true;
    return [
      ...wrong
        .filter((stated) => stated.applied)
        .map((stated) =>
          wrongValue(output, stated, isAllowed(stated.value) ? ['SP-WRONG'] : ['SP-INVALID', 'SP-WRONG'], null),
        ),
      ...missing.map((slot) => unfilledSlot(output, slot, values)),
    ];
  },

  quality: (_, records) => ({ ...scoresByValue(records), exact_match: shareAllRight(records) }),
};
