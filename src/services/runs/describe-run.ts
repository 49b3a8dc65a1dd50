import { type Result, summarizeRun } from '../../engine/report/result.ts';
import { describeNotes, type NoteCode } from '../../intake/notes.ts';
import type { Caller } from '../../store/access.ts';
import type { StoredRun } from '../../store/runs.ts';
import { describeAuthor } from '../authorship.ts';
import { currentKey, type WorkflowContext } from '../context.ts';
import { may } from '../permissions.ts';
import type { DescribedRun, Figures } from '../schemas/runs.ts';
import { describeRefusals } from './refused.ts';

/** These warnings tell nothing of the key. Any other would let a token that may only post probe it. */
const SAFE_FOR_RECEIPTS = new Set(['failed_calls', 'outage', 'field_never_present', 'gate_unknown', 'floor_unknown']);

/** Guesses can be tested against a key's fingerprint, and people's notes and readers' refusals can quote its answers. */
const WITHHELD = { key: null, refused: [], note: null, discarded: null };

export function describeRun(caller: Caller, run: StoredRun, completed = false): DescribedRun {
  const { name, version, fingerprint, key, config, received, expected, missing, note, discarded } = run;
  return {
    name,
    version,
    status: fingerprint === null ? 'collecting' : discarded === null ? 'graded' : 'discarded',
    fingerprint,
    key,
    config,
    received,
    expected,
    missing,
    refused: describeRefusals(run),
    completed,
    ...figuresFor(caller, name, run.result),
    notes: describeNotes(run.notes as NoteCode[]),
    note,
    discarded,
    ...describeAuthor(run),
    ...(may(caller, 'read') ? undefined : WITHHELD),
  };
}

export function describePosted(context: WorkflowContext, run: StoredRun, completed: boolean): DescribedRun {
  return describeRun(context.caller, warnIfGradedEarlier(context, run), completed);
}

/** Whoever posts a run expects figures on the current key and config, and is told when they are not. */
export function warnIfGradedEarlier(context: WorkflowContext, run: StoredRun): StoredRun {
  if (!run.result || (run.key === currentKey(context).fingerprint && run.config === context.workflow.config))
    return run;
  const message = `Run ${run.name} was first posted before the key or config last changed, and keeps the old one. For current figures, ask for it with key=current and config=current, or post it under another name.`;
  return { ...run, result: { ...run.result, warnings: [...run.result.warnings, { code: 'graded_earlier', message }] } };
}

export function figuresFor(caller: Caller, name: string, result: Result | null): Figures {
  if (result && may(caller, 'read')) return { ...result, summary: summarizeRun(name, result) };
  const warnings = result?.warnings.filter((warning) => SAFE_FOR_RECEIPTS.has(warning.code)) ?? [];
  return { headline: null, release: null, summary: null, warnings };
}
