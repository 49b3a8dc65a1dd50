import { Fold } from '../common/parts/sections.tsx';
import type { Html } from '../common/render.ts';
import { AskEach, type ConfigForm, isAnyAnswered } from './ask.tsx';

const PLACES = ['sheet', 'node', 'records_at', 'delimiter'];
const IN_THE_KEY = ['list_separator', 'decimal', 'any_of_separator', 'blank_rows'].map((name) => `input.key.${name}`);
const IN_THE_RUN = ['list_separator', 'decimal', 'confidence_separator', 'confidence_scale', 'text_cells'].map(
  (name) => `input.predictions.${name}`,
);

/** Few files need these answers, so the fold stays shut until one is given. */
export function CellsFold({ form }: { form: ConfigForm }): Html {
  return (
    <Fold title="How the cells are written" open={isAnyAnswered(form, [...IN_THE_KEY, ...IN_THE_RUN])}>
      {form.hasKey && <AskEach form={form} at={IN_THE_KEY} />}
      <AskEach form={form} at={IN_THE_RUN} />
    </Fold>
  );
}

interface WhereProps {
  form: ConfigForm;
  side: 'key' | 'predictions';
  open?: boolean;
}

export function WhereFold({ form, side, open }: WhereProps): Html {
  const paths = PLACES.map((name) => `input.${side}.${name}`);
  return (
    <Fold
      title={`Where the ${side === 'key' ? 'key' : 'run'} is in its file`}
      open={open || isAnyAnswered(form, paths)}
    >
      <AskEach form={form} at={paths} />
    </Fold>
  );
}
