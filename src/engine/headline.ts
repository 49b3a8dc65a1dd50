import { hasDeclined, type Judged, safeguardsOf } from './judgment.ts';
import type { Headline } from './schemas/figures.ts';
import type { Setup } from './setup.ts';
import { wilson } from './statistics/wilson.ts';

/** The counts behind a headline. Judgments can be taken out again, so a what-if recounts only what moves. */
export class Tally {
  #records = 0;
  #out = 0;
  #silentErrors = 0;
  #safeguardFailures = 0;
  #reviewed = 0;
  #neededReviews = 0;
  #blocked = 0;
  #rightlyBlocked = 0;
  #blockedWithoutDeclining = 0;
  #excluded = 0;
  #wanted = 0;
  #silentOmissions = 0;
  #failedCalls = 0;
  readonly #setup: Setup;

  constructor(setup: Setup, judgments: Iterable<Judged> = []) {
    this.#setup = setup;
    for (const judged of judgments) this.add(judged);
  }

  add(judged: Judged, by = 1): void {
    const { evidence, went, outcome } = judged;
    this.#records += by;
    if (evidence.wanted) this.#wanted += by;
    if (evidence.record.failed) this.#failedCalls += by;
    if (outcome === 'silent_omission') this.#silentOmissions += by;
    if (went === 'auto') {
      this.#out += by;
      if (outcome === 'silent_error') this.#silentErrors += by;
      if (safeguardsOf(judged).length > 0) this.#safeguardFailures += by;
    } else if (went === 'review') {
      this.#reviewed += by;
      if (outcome === 'needed_review') this.#neededReviews += by;
    } else if (went === 'block') {
      this.#blocked += by;
      if (evidence.expected === 'block') this.#rightlyBlocked += by;
      if (!hasDeclined(evidence)) this.#blockedWithoutDeclining += by;
    } else this.#excluded += by;
  }

  headline(): Headline {
    const notMeasured = this.notMeasured();
    return {
      silent_error_rate: wilson(this.#silentErrors, this.#out),
      straight_through: wilson(this.#out, this.#records),
      silent_omissions: notMeasured.silent_omissions ? null : wilson(this.#silentOmissions, this.#wanted),
      review_precision: wilson(this.#neededReviews, this.#reviewed),
      block_precision: notMeasured.block_precision ? null : wilson(this.#rightlyBlocked, this.#blocked),
      needless_reviews: this.#reviewed - this.#neededReviews,
      safeguard_failures: this.#safeguardFailures,
      failed_calls: this.#failedCalls,
    };
  }

  /** The figures that the key cannot support, each with the reason. */
  notMeasured(): { silent_omissions?: string; block_precision?: string } {
    if (this.#setup.goldField) return {};
    const doubt = this.#doubtAboutOmissions();
    return {
      ...(doubt && { silent_omissions: doubt }),
      block_precision: 'The key does not say which records should be blocked. Set routing.gold_field.',
    };
  }

  #doubtAboutOmissions(): string | undefined {
    if (!canFindOmissions(this.#setup))
      return 'The key does not say which records should be dropped. Set routing.gold_field or duplicate_of_field.';
    if (this.#excluded > 0 && !this.#setup.config.duplicate_of_field)
      return 'Records were dropped as duplicates, and the key marks none. Set duplicate_of_field.';
    if (this.#blockedWithoutDeclining > 0)
      return 'Records were blocked without declining, and the key does not say whether rightly. Set routing.gold_field.';
    return undefined;
  }
}

export function headlineOf(setup: Setup, judgments: Iterable<Judged>): Headline {
  return new Tally(setup, judgments).headline();
}

export function canFindOmissions(setup: Setup): boolean {
  return (
    Boolean(setup.goldField || setup.config.duplicate_of_field) || setup.outputs.some((output) => output.canDecline)
  );
}
