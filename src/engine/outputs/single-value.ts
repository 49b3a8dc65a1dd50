import { describeSlot, NONE, type Stated, valuesIn } from '../records.ts';
import { setAsideOrMissing, wrongValue } from './faults.ts';
import { ALL_RIGHT } from './matching.ts';
import { isRightFor } from './meaning.ts';
import { asOneCell, type BadSetting, type Output, type OutputType } from './output.ts';
import { countValues, pool, scoresOf, shareAllRight } from './scores.ts';

/**
 * Numbers, dates and text share these rules: a record has one value or none, and it is compared by its meaning. A run
 * that gives no value, and says how sure it is of that, states an empty one.
 */
export const SINGLE_VALUE: Omit<OutputType<unknown>, 'title' | 'spellingRemedy' | 'example' | 'compile'> = {
  holds: 'one',
  holdsNames: false,
  figures: ['accuracy'],

  badSettings: checkNoVocabulary,
  cells: asOneCell,
  knows: isReadable,

  match({ reader }, values, slots) {
    const [stated] = values;
    const isRight = hasValue(stated)
      ? valuesIn(slots).some((expected) => isRightFor(reader, expected, stated.value))
      : slots.length === 0;
    if (!isRight) return { wrong: values, missing: slots };
    return stated?.applied ? ALL_RIGHT : { wrong: NONE, missing: slots };
  },

  faults(output, { values: [stated], slots: [slot], wrong, missing }) {
    const expected = slot === undefined ? null : describeSlot(slot);
    if (hasValue(stated) && stated.applied && wrong.length > 0)
      return [wrongValue(output, stated, [isReadable(output, stated.value) ? 'SP-WRONG' : 'SP-INVALID'], expected)];
    if (missing.length === 0) return [];
    const setAside = wrong.length === 0 ? stated : undefined;
    return [setAsideOrMissing(output, expected!, setAside)];
  },

  quality(_, records) {
    const given = records.map((record) => ({
      ...record,
      values: record.values.filter(hasValue),
      wrong: record.wrong.filter(hasValue),
    }));
    return { ...scoresOf(pool(given.map(countValues))), per_value: {}, accuracy: shareAllRight(given) };
  },
};

export function* checkNoVocabulary({ name, type, allowed }: Output): Iterable<BadSetting> {
  if (allowed)
    yield [`allowed_values.${name}`, `an output of the type ${type} has no vocabulary. Remove it, or make it a label.`];
}

function isReadable({ reader }: Output, value: string): boolean {
  return reader.read(value, 'run').meaning !== undefined;
}

function hasValue(stated: Stated | undefined): stated is Stated {
  return stated !== undefined && stated.value !== '';
}
