import { reasonToLeaveOut } from '../../engine/report/usable.ts';
import type { LeftOut } from '../../engine/schemas/variance.ts';
import { listSome, plural } from '../../engine/words.ts';
import { LIMITS } from '../../limits.ts';
import { noSuch, Refusal } from '../../refusal.ts';
import { type GradedRun, listRuns, type StoredRun } from '../../store/runs.ts';
import type { WorkflowContext } from '../context.ts';
import { allUpToDate, gradedRuns } from './find-runs.ts';

/** A version's usable runs are looked for among this many of its latest. */
const RUNS_CONSIDERED = 100;

/** A request names several runs either by their version or one by one. */
export interface VersionOrRuns {
  version?: string;
  runs?: string[];
}

/**
 * A selection is worked through one run at a time. If it was chosen by version, a run that turns out not to fit is left
 * out.
 */
export class RunSelection {
  readonly runs: GradedRun[] = [];
  readonly leftOut: LeftOut[] = [];
  readonly version: string | undefined;

  private constructor(version: string | undefined) {
    this.version = version;
  }

  static async of(context: WorkflowContext, { version, runs: names }: VersionOrRuns): Promise<RunSelection> {
    if ((version === undefined) === (names === undefined))
      throw new Refusal(400, 'bad_parameter', 'Give either version=NAME or runs=a,b,c.');
    if (version !== undefined) return RunSelection.#ofVersion(context, version);
    const distinct = [...new Set(names)];
    if (distinct.length > LIMITS.runsAtOnce) {
      const detail = `That is ${distinct.length} runs, and the limit is ${LIMITS.runsAtOnce}. Name fewer.`;
      throw new Refusal(422, 'too_many_runs', detail);
    }
    const selection = new RunSelection(undefined);
    selection.runs.push(...(await gradedRuns(context, distinct)));
    return selection;
  }

  /** The history comes newest first, and the selection is oldest first. */
  static async #ofVersion(context: WorkflowContext, version: string): Promise<RunSelection> {
    const history = await listRuns(context.db, context.workflow.id, { version }, RUNS_CONSIDERED);
    const selection = new RunSelection(version);
    for (const run of await allUpToDate(context, history)) {
      const isFull = selection.runs.length === LIMITS.runsAtOnce;
      const reason = whyLeftOut(run) ?? (isFull && `only the newest ${LIMITS.runsAtOnce} runs are used`);
      if (reason) selection.leftOut.unshift({ name: run.name, reason });
      else selection.runs.unshift(run as GradedRun);
    }
    return selection;
  }

  /** The other runs are graded on the newest one's key and config. */
  get newest(): GradedRun {
    return this.runs.reduce((a, b) => (b.id > a.id ? b : a));
  }

  /** Each run's turn ends before the next begins, so only one is in memory at a time. */
  async map<T>(job: (run: GradedRun) => Promise<T>): Promise<T[]> {
    const results: T[] = [];
    for (const run of [...this.runs]) {
      try {
        results.push(await job(run));
      } catch (error) {
        if (this.version === undefined || !(error instanceof Refusal) || error.status !== 409) throw error;
        this.#leaveOut(run, error.message);
      }
    }
    return results;
  }

  leaveOutUnlessAlone(name: string): void {
    const run = this.runs.find((one) => one.name === name);
    if (run && this.runs.length > 1) this.#leaveOut(run, 'it is on the other side of the comparison');
  }

  #leaveOut(run: GradedRun, reason: string): void {
    this.runs.splice(this.runs.indexOf(run), 1);
    this.leftOut.push({ name: run.name, reason });
  }

  /** A version exists only as a label on runs, so one that no run has is most likely mistyped. */
  get isUnknown(): boolean {
    return this.version !== undefined && this.runs.length + this.leftOut.length === 0;
  }

  requireKnown(): this {
    if (this.isUnknown) throw noSuch('version', this.version!);
    return this;
  }

  requireAtLeast(least: number): this {
    if (this.runs.length >= least) return this;
    const names = this.runs.map((run) => run.name);
    const subject = this.version === undefined ? 'The request names' : `Version ${this.version} has`;
    const leftOut = this.leftOut
      .slice(-3)
      .map(({ name, reason }) => ` Left out ${name}: ${reason.replace(/\.$/, '')}.`);
    const found = `${plural(names.length, 'usable run')}${names.length > 0 ? ` (${listSome(names)})` : ''}`;
    const detail = `${subject} ${found}, and this needs ${least}. Run the same version again.${leftOut.join('')}`;
    throw new Refusal(422, 'too_few_runs', detail);
  }
}

function whyLeftOut({ result, discarded, received, expected }: StoredRun): string | undefined {
  if (!result) return `still collecting, with ${received} of ${expected} records`;
  if (discarded !== null) return `discarded: ${discarded}`;
  return reasonToLeaveOut(result);
}
