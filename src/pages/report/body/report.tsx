import type { Report, Slice } from '../../../engine/schemas/report.ts';
import { slicesSection } from '../../../views/report/slices.ts';
import { FIGURES, MISTAKES } from '../../../views/words/figures.ts';
import { describeInputs, describeProvenance } from '../../../views/words/report.ts';
import { Blocks } from '../../common/parts/blocks.tsx';
import { Card, Fold } from '../../common/parts/sections.tsx';
import { Warnings } from '../../common/parts/text.tsx';
import type { Html } from '../../common/render.ts';
import { ErrorPatterns, FindingsCard, ReviewPatterns } from './findings.tsx';
import { OtherFigures, ReleaseCheck, SilentErrorRate } from './headline.tsx';
import { CalibrationCard, QualityCard } from './quality.tsx';

/** A whole report. It holds no link and no input, so it can be shown outside the team as it is. */
export function ReportBody({ report }: { report: Report }): Html {
  return (
    <>
      <Warnings of={report.warnings} />
      <SilentErrorRate report={report} />
      <OtherFigures headline={report.headline} reasons={report.not_measured} />
      <ReleaseCheck release={report.release} />
      <ErrorPatterns report={report} />
      <FindingsCard wording={MISTAKES.silent_errors} findings={report.silent_errors} />
      <FindingsCard wording={MISTAKES.silent_omissions} findings={report.silent_omissions} />
      <FindingsCard wording={FIGURES.safeguard_failures} findings={report.safeguard_failures} />
      <ReviewPatterns report={report} />
      <Slices
        title="Traps"
        noun="Trap"
        lead="A trap is the hard case that a record was put in the key to test."
        of={report.traps}
      />
      {Object.entries(report.groups).map(([name, slices]) => (
        <Slices
          title={`By ${name}`}
          noun={name}
          lead="A small group has a wide range: read the two together."
          of={slices}
        />
      ))}
      <CalibrationCard report={report} />
      <QualityCard report={report} />
      <Card title="How far to trust this" lead={report.caveat}>
        <Fold title="The finer points">
          <p>
            Each range is a 95% Wilson interval: of many keys drawn the same way, about 19 in 20 would give a range that
            holds the true rate. More records make it narrower.
          </p>
          <p>
            In each bar, the dot is the rate and the shaded part is its range. The bars of one column share a scale.
          </p>
          <p>{describeInputs(report)}</p>
          <p>{describeProvenance(report)}</p>
        </Fold>
      </Card>
    </>
  );
}

function Slices({ title, noun, lead, of }: { title: string; noun: string; lead: string; of: Slice[] }): Html | null {
  if (of.length === 0) return null;
  return (
    <Card title={title} lead={lead}>
      <Blocks of={slicesSection(title, noun, of)} />
    </Card>
  );
}
