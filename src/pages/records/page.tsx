import type { Judgment } from '../../engine/schemas/report.ts';
import { capitalized } from '../../engine/words.ts';
import { entries } from '../../views/document/blocks.ts';
import { recordEntry } from '../../views/record-entry.ts';
import { OUTCOME_LABELS } from '../../views/words/records.ts';
import { Blocks } from '../common/parts/blocks.tsx';
import { type Filled, Hidden, Select, TextField } from '../common/parts/form.tsx';
import { type InRun, pathIn, RunFrame } from '../common/parts/run-frame.tsx';
import { Card, Fold, type PageLinks, Pager, Terms } from '../common/parts/sections.tsx';
import type { Html } from '../common/render.ts';

const MEANINGS: typeof OUTCOME_LABELS = {
  silent_error: 'it went out unseen, and needed a person',
  clean_pass: 'it went out unseen, and was fit to',
  needed_review: 'it went to a person, and needed one',
  needless_review: 'it went to a person, and did not need one',
  silent_omission: 'it was wanted, and was dropped with nobody told',
  left_out: 'it was dropped, and nothing in the key says that it should not have been',
};
const OUTCOMES = Object.entries(OUTCOME_LABELS) as [keyof typeof MEANINGS, string][];

interface RecordsProps {
  at: InRun;
  judgments: Judgment[];
  hasTraps: boolean;
  form: Filled;
  pages: PageLinks;
}

export function RecordsPage({ at, judgments, hasTraps, form, pages }: RecordsProps): Html {
  const filter = { outcome: form.values.get('outcome'), trap: form.values.get('trap') };
  return (
    <RunFrame at={at} tab="Records">
      <form class="inline">
        {at.regraded && <Hidden values={[['on', 'current']]} />}
        <Select
          form={form}
          name="outcome"
          label="Outcome"
          none="Any"
          options={OUTCOMES.map(([outcome, label]) => [outcome, capitalized(label)])}
        />
        {hasTraps && <TextField form={form} name="trap" label="Trap" />}
        <button type="submit">Filter</button>
        <a class="button" href={pathIn(at, '/records.csv', filter)}>
          Download as CSV
        </a>
      </form>
      <Card>
        {judgments.length > 0 ? (
          <Blocks of={entries(judgments.map((judgment) => recordEntry(judgment, at.run.name)))} />
        ) : (
          <p>No record matches.</p>
        )}
        <Pager {...pages} />
        <Fold title="What the outcomes mean">
          <Terms of={OUTCOMES.map(([outcome, label]) => ({ label: capitalized(label), meaning: MEANINGS[outcome] }))} />
        </Fold>
      </Card>
    </RunFrame>
  );
}
