import { FINDINGS, type Outcome, type Severity } from '../../../engine/codes.ts';
import type { Judgment } from '../../../engine/schemas/report.ts';
import { listSome } from '../../../engine/words.ts';
import { describeFaults, describeRouting, OUTCOME_LABELS } from '../../../views/words/records.ts';
import { Table } from '../../common/parts/table.tsx';
import { Badge, capitalized, sentence, type Tone } from '../../common/parts/text.tsx';
import type { Html } from '../../common/render.ts';

const SEVERITY_TONES: Record<Severity, Tone> = { critical: 'bad', high: 'bad', medium: 'warn', low: 'plain' };
const OUTCOME_TONES: Record<Outcome, Tone> = {
  silent_error: 'bad',
  silent_omission: 'bad',
  needless_review: 'warn',
  clean_pass: 'good',
  needed_review: 'plain',
  left_out: 'plain',
};

function OutcomeBadge({ outcome }: { outcome: Outcome }): Html {
  return <Badge tone={OUTCOME_TONES[outcome]}>{OUTCOME_LABELS[outcome]}</Badge>;
}

export function Judgments({ of, withOutcome }: { of: readonly Judgment[]; withOutcome?: boolean }): Html {
  return (
    <Table
      rows={of}
      columns={[
        ['Record', ({ id }) => id],
        ['Outcome', ({ outcome }) => (withOutcome ? <OutcomeBadge outcome={outcome} /> : undefined)],
        ['What happened', (judgment) => <Story judgment={judgment} />],
        ['Trap', ({ traps }) => listSome(traps) || undefined],
        [
          'Severity',
          ({ severity }) => (severity ? <Badge tone={SEVERITY_TONES[severity]}>{severity}</Badge> : undefined),
        ],
      ]}
    />
  );
}

function Story({ judgment }: { judgment: Judgment }): Html {
  const { faults, safeguards, failed_call } = judgment;
  const details = [
    ...describeFaults(faults),
    ...(failed_call ? ['Its model call failed'] : []),
    ...safeguards.map((code) => capitalized(FINDINGS[code].meaning)),
  ];
  return (
    <>
      {sentence(describeRouting(judgment))}
      {details.map((detail) => (
        <small>{detail}</small>
      ))}
    </>
  );
}
