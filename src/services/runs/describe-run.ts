import { type Result, summarize } from '../../engine/report/result.ts';
import { describeNotes, type NoteCode } from '../../intake/notes.ts';
import type { Caller } from '../../store/access.ts';
import type { ShownRun } from '../../store/runs.ts';
import { authorship } from '../authorship.ts';
import { may } from '../permissions.ts';
import type { Figures, Run } from '../schemas/runs.ts';

/** Warnings that tell nothing of the key. Anything else would let a token that may only post probe it. */
const SAFE_FOR_RECEIPTS = new Set(['failed_calls', 'outage', 'field_never_present', 'gate_unknown', 'floor_unknown']);

export function describeRun(caller: Caller, run: ShownRun, completed = false): Run {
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
    refused: run.refused.map((refusal) => JSON.parse(refusal)),
    completed,
    ...figuresFor(caller, name, run.result),
    notes: describeNotes(run.notes as NoteCode[]),
    // People write figures and answers in these.
    ...(may(caller, 'read') ? { note, discarded } : { note: null, discarded: null }),
    ...authorship(run),
  };
}

export function figuresFor(caller: Caller, name: string, result: Result | null): Figures {
  if (result && may(caller, 'read')) return { ...result, summary: summarize(name, result) };
  const warnings = result?.warnings.filter((warning) => SAFE_FOR_RECEIPTS.has(warning.code)) ?? [];
  return { headline: null, release: null, summary: null, warnings };
}
