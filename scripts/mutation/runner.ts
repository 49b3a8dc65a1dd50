import type { InstrumenterContext } from '@stryker-mutator/api/core';
import { declareClassPlugin, PluginKind } from '@stryker-mutator/api/plugin';
import {
  type DryRunResult,
  DryRunStatus,
  type MutantRunOptions,
  type MutantRunResult,
  MutantRunStatus,
  type TestResult,
  type TestRunner,
  type TestRunnerCapabilities,
  TestStatus,
} from '@stryker-mutator/api/test-runner';
import { compileTests, type Test } from './load-tests.ts';

/** The instrumented code reads here which mutant is on, and counts what it reaches. */
const stryker: InstrumenterContext = {};

/**
 * Runs the tests in one warm process. Stryker's Vitest runner starts a thread and imports every library again for
 * each mutant, which takes far longer than the tests do.
 */
class WarmRunner implements TestRunner {
  private loadTests!: () => Test[];
  /**
   * A test costs its last time in ms, or 0 if it then failed, because neighbouring mutants tend to fail the same test.
   */
  private readonly costs = new Map<string, number>();

  capabilities(): TestRunnerCapabilities {
    return { reloadEnvironment: true };
  }

  async init(): Promise<void> {
    Object.assign(globalThis, { __stryker__: stryker });
    this.loadTests = await compileTests();
  }

  async dryRun(): Promise<DryRunResult> {
    // The tests must pass on a second load too, or every mutant would seem to be caught.
    this.loadTests();
    const tests: TestResult[] = [];
    for (const test of this.loadTests()) {
      stryker.currentTestId = test.id;
      tests.push(await resultOf(test));
    }
    stryker.currentTestId = undefined;
    return { status: DryRunStatus.Complete, tests, mutantCoverage: stryker.mutantCoverage };
  }

  async mutantRun({ activeMutant, hitLimit, testFilter }: MutantRunOptions): Promise<MutantRunResult> {
    Object.assign(stryker, { activeMutant: activeMutant.id, hitLimit, hitCount: 0 });
    try {
      // The tests are loaded for each mutant, so that none is blamed for what an earlier one left in a cache or a
      // fixture.
      const tests = this.loadTests();
      return await this.runUntilFailure(testFilter?.map((id) => tests[Number(id)]!) ?? tests);
    } catch (error) {
      return { status: MutantRunStatus.Killed, killedBy: [], failureMessage: String(error), nrOfTests: 0 };
    }
  }

  private async runUntilFailure(tests: Test[]): Promise<MutantRunResult> {
    const costOf = ({ id }: Test) => this.costs.get(id) ?? 0;
    for (const [index, test] of tests.toSorted((a, b) => costOf(a) - costOf(b)).entries()) {
      const result = await resultOf(test);
      this.costs.set(test.id, result.status === TestStatus.Failed ? 0 : result.timeSpentMs);
      if (result.status === TestStatus.Failed) {
        const { failureMessage } = result;
        return { status: MutantRunStatus.Killed, killedBy: [test.id], failureMessage, nrOfTests: index + 1 };
      }
    }
    return { status: MutantRunStatus.Survived, nrOfTests: tests.length };
  }
}

async function resultOf({ id, name, run }: Test): Promise<TestResult> {
  const start = performance.now();
  const timed = () => ({ id, name, timeSpentMs: performance.now() - start });
  try {
    await run();
    return { ...timed(), status: TestStatus.Success };
  } catch (error) {
    return { ...timed(), status: TestStatus.Failed, failureMessage: String(error) };
  }
}

export const strykerPlugins: unknown[] = [declareClassPlugin(PluginKind.TestRunner, 'warm', WarmRunner)];
