import { OUTPUT_TYPES } from '../../../engine/outputs/types.ts';
import type { SurveyedColumn } from '../../../intake/survey.ts';
import type { OutputAnswers } from '../../config-form/answers.ts';
import { isAskedOf } from '../../config-form/output-types.ts';
import { CONFIDENCE, named, stemOf } from './names.ts';
import type { ColumnPair } from './pairs.ts';
import { GUESSERS, guessType } from './types.ts';
import { confidenceScaleOf, distinctValues } from './values.ts';

const MOST_LABELS = 200;

/** `others` are the run's columns that hold no output, so each output's confidence is looked for among them. */
export function guessOutputs(pairs: ColumnPair[], others: SurveyedColumn[]): OutputAnswers[] {
  const outputs = pairs.map(guessOutput);
  const confidences = others.filter((column) => CONFIDENCE.test(column.name) && confidenceScaleOf(column));
  const singles = outputs.filter(({ type }) => !type || OUTPUT_TYPES[type].holds === 'one');
  return outputs.map((output, i) => {
    const { run } = pairs[i]!;
    const isAboutIt = (column: SurveyedColumn): boolean =>
      stemOf(column).includes(stemOf(run)) || column.name.startsWith(run.name.replace(/\.[^.]*$/, '.'));
    if (isAskedOf(output, 'rejected_field')) {
      const setAside = named(others.filter(isAboutIt), /aside|rejected/i) ?? named(others, /^set.?aside$/i);
      return { ...output, rejected_field: setAside?.name };
    }
    const own =
      confidences.find(isAboutIt) ??
      (singles.length === 1 ? (named(confidences, /conf/i) ?? confidences[0]) : undefined);
    // A column called just "confidence" is about the whole record, so it serves for every output.
    return { ...output, confidence_field: (own ?? named(confidences, /^confidence$/i))?.name };
  });
}

function guessOutput({ key, run }: ColumnPair): OutputAnswers {
  const guess = guessType(key);
  return {
    ...guess,
    ...innerNamesOf(run),
    type: GUESSERS[guess.type!].isReallySet({ key, run }) ? 'set' : guess.type,
    key_field: key.name,
    field: run.name,
    order: guess.order ?? guessType(run).order,
    labels: labelsIfCasesDiffer(key, run),
  };
}

/** A column of objects may call its value and its confidence something else, and the config then has to name them. */
function innerNamesOf({ parts }: SurveyedColumn): OutputAnswers {
  const names = parts.map(({ name }) => name);
  const confidence = names.find((name) => CONFIDENCE.test(name));
  const value = names.find((name) => name !== confidence && name !== 'applied');
  return {
    value_key: names.includes('value') ? undefined : value,
    confidence_key: names.includes('confidence') ? undefined : confidence,
  };
}

/** A key may be typed in any letter case once the labels are listed. They are listed as the run most often spells them. */
function labelsIfCasesDiffer(key: SurveyedColumn, run: SurveyedColumn): string[] | undefined {
  const inKey = distinctValues(key);
  const spellings = new Map([...distinctValues(run), ...inKey].reverse().map((value) => [value.toLowerCase(), value]));
  const labels = new Set(inKey.map((value) => spellings.get(value.toLowerCase())!));
  return inKey.every((value) => labels.has(value)) || labels.size > MOST_LABELS ? undefined : [...labels].sort();
}
