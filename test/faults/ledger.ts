import { LiveLedger } from './live.ts';
import type { Ruling, RunRecord } from './workflow.ts';

export const CHECKS = {
  answers: 'Each answer is one that the request may get, and none is a 500',
  acknowledged: 'An acknowledged write is there once and whole',
  abandoned: 'A write whose sender gave up is whole or absent',
  refused: 'Nothing refused or deleted is there',
  unstuck: 'A run with all of its records is graded',
  completed: '`completed` was true at most once for a run',
  events: 'A graded run reaches the webhook under one id, and no other run does',
  chain: 'Key versions form one chain, and none loses a change',
  content: 'No content is orphaned or missing',
  fingerprints: 'A fingerprint matches its content',
  live: 'Live tallies, rounds and verdicts agree with their records, and no alert opens twice',
};

export interface SentRun {
  name: string;
  records: RunRecord[];
  fate: 'stored' | 'abandoned' | 'absent';
  /** How many answers said `completed`. */
  completed: number;
  discarded?: string;
}

/** What the senders were told, to hold the database to afterwards. */
export class Ledger {
  readonly statuses: number[] = [];
  readonly runs: SentRun[] = [];
  /** A freeze and a batch each put a value of their own in the key. */
  readonly freezes: { value: string; key: string; tried: number }[] = [];
  readonly batches: { rulings: Ruling[]; key: string; tried: number }[] = [];
  readonly live = new LiveLedger();
  readonly refusedValues: string[] = [];
  readonly checks: { name: keyof typeof CHECKS; breach?: string }[] = [];

  check(name: keyof typeof CHECKS, holds: boolean, breach: string) {
    this.checks.push(holds ? { name } : { name, breach });
  }
}
