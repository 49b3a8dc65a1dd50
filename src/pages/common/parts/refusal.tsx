import type { Problem } from '../../../refusal.ts';
import { inPageWords } from '../page-words.ts';
import type { Html } from '../render.ts';
import type { SentForm } from './form.tsx';
import { Bullets, Fold } from './sections.tsx';

interface RefusalProps {
  form: Pick<SentForm, 'refusal'>;
  /** Someone who typed the config as JSON needs its settings' own names. */
  isAboutJson?: boolean;
}

export function RefusalNotice({ form: { refusal }, isAboutJson }: RefusalProps): Html | null {
  if (!refusal) return null;
  const worded = (message: string): string => (isAboutJson ? message : inPageWords(message));
  const { listed: problems = [], count = 0 } = refusal.problems ?? {};
  const describe = ({ record, row, message }: Problem): string =>
    [record ?? (row && `Row ${row}`), worded(message)].filter(Boolean).join(': ');
  return (
    <div class="notice bad" role="alert">
      <strong>That did not work</strong>
      <p>{worded(refusal.message)}</p>

      {problems.length > 3 && (
        <Fold title={`${problems.length < count ? 'The first' : 'All'} ${problems.length} problems, one by one`}>
          <Bullets of={problems.map(describe)} />
        </Fold>
      )}
    </div>
  );
}
