import type { Config } from '../../../engine/schemas/config.ts';
import type { Report } from '../../../engine/schemas/report.ts';
import { findingsSection } from '../../../views/report/findings.ts';
import { reportOpening } from '../../../views/report.ts';
import { Blocks } from '../../common/parts/blocks.tsx';
import { Card, Fold } from '../../common/parts/sections.tsx';
import { type Reading, Understood } from '../../common/parts/understood.tsx';
import type { Html } from '../../common/render.ts';
import { StepFrame, type StepProps } from './frame.tsx';

interface CheckProps extends StepProps {
  config: Config;
  rehearsal: { key: Reading; run: Reading; report: Report; isWhole: boolean };
}

export function CheckStep({ viewer, form, config, rehearsal: { key, run, report, isWhole } }: CheckProps): Html {
  const fate = isWhole
    ? 'The sample has every record, so it is kept as the first run.'
    : `The sample has ${run.records} of the key's ${key.records} records, so it is not kept.`;
  return (
    <StepFrame viewer={viewer} form={form} step="check">
      <div class="columns">
        <Card title="Read from the key">
          <Understood reading={key} />
        </Card>
        <Card title="Read from the sample run">
          <Understood reading={run} />
        </Card>
      </div>
      <Blocks of={[...reportOpening(report), ...findingsSection(report, 'silent_errors')]} />
      <Card
        title="Does this look right?"
        lead={`Once frozen, the key changes only by a new version with a reason, so that every run sits the same exam. ${fate}`}
      >
        <Fold title="The config that this makes">
          <pre class="input">{JSON.stringify(config, null, 2)}</pre>
        </Fold>
      </Card>
    </StepFrame>
  );
}
