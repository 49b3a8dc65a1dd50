import { isScored, type Judged } from '../judgment.ts';
import { keyWarnings } from '../keys/key-warnings.ts';
import { isAllRight } from '../outputs/matching.ts';
import { namedFields } from '../reading.ts';
import { fieldOf } from '../records.ts';
import type { Headline, Message } from '../schemas/figures.ts';
import type { Setup } from '../setup.ts';
import { listSome, percent, plural } from '../words.ts';
import { hasConfidences } from './patterns.ts';
import { spellingWarnings } from './spelling.ts';
import { isOutage, putsHeadlineInDoubt } from './usable.ts';

export function runWarnings(setup: Setup, judgments: readonly Judged[], headline: Headline): Message[] {
  const key = judgments.map((judged) => judged.answer);
  return [
    ...failedCalls(judgments, headline),
    ...spellingWarnings(setup, judgments),
    ...matchesKeyExactly(setup, judgments),
    ...fieldsNeverPresent(setup, judgments),
    ...gateUnknown(judgments),
    ...floorUnknown(setup, judgments),
    ...keyWarnings(setup, key),
  ];
}

/** Gives the warnings that put in doubt not only a run's headline, but any figure that is worked out from the run. */
export function doubtsAbout(setup: Setup, run: string, judgments: readonly Judged[]): Message[] {
  const key = judgments.map((judged) => judged.answer);
  return [
    ...spellingWarnings(setup, judgments).map(({ code, message }) => ({ code, message: `Run ${run}: ${message}` })),
    ...(key.length > 0 ? keyWarnings(setup, key).filter(putsHeadlineInDoubt) : []),
  ];
}

function failedCalls(judgments: readonly Judged[], headline: Headline): Message[] {
  if (headline.failed_calls === 0) return [];
  const ids = judgments.filter(({ record }) => record.failed).map(({ record }) => record.id);
  const failed: Message = {
    code: 'failed_calls',
    message: `The model call failed for ${plural(ids.length, 'record')}: ${listSome(ids)}. Failed calls count in the headline, and not in output quality.`,
  };
  const outage: Message = {
    code: 'outage',
    message: `${percent(ids.length / judgments.length)} of the model calls failed, so this run measured the model's availability, not the workflow. Run it again.`,
  };
  return isOutage(headline) ? [failed, outage] : [failed];
}

function matchesKeyExactly(setup: Setup, judgments: readonly Judged[]): Message[] {
  const matches = (judged: Judged): boolean => !isScored(judged) || judged.matches.every(isAllRight);
  if (!judgments.some(isScored) || !judgments.every(matches) || hasConfidences(judgments, setup.outputs)) return [];
  const fields = listSome(setup.outputs.map((output) => output.field));
  const message = `Every value equals the key's and none has a confidence. Check that these fields hold the workflow's answers, and not the key's passed through: ${fields}.`;
  return [{ code: 'matches_key_exactly', message }];
}

function fieldsNeverPresent(setup: Setup, judgments: readonly Judged[]): Message[] {
  return [...new Set(namedFields(setup))]
    .filter((field) => judgments.every(({ record }) => fieldOf(record, field) === undefined))
    .map((field) => ({
      code: 'field_never_present',
      message: `The config names the run field ${field}, and no record has it. Check its spelling.`,
    }));
}

function floorUnknown(setup: Setup, judgments: readonly Judged[]): Message[] {
  const sets = setup.thresholds.floorOutputs;
  if (setup.thresholds.floor === undefined || sets.length === 0 || hasConfidences(judgments, sets)) return [];
  const message =
    "The floor could not be checked, as no set's value has a confidence. If the run has them under another name, set confidence_key.";
  return [{ code: 'floor_unknown', message }];
}

function gateUnknown(judgments: readonly Judged[]): Message[] {
  const ids = judgments
    .filter(({ went, gate }) => went === 'auto' && gate === 'unknown')
    .map(({ record }) => record.id);
  if (ids.length === 0) return [];
  const message = `The gate could not be checked for ${plural(ids.length, 'record')} that went out, for lack of a confidence or a threshold: ${listSome(ids)}.`;
  return [{ code: 'gate_unknown', message }];
}
