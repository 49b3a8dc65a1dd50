import { describePeriod } from '../../engine/live/words.ts';
import { distinct } from '../../engine/records.ts';
import { withDefaults } from '../common/fields.ts';
import { asOptions, Select, TextField } from '../common/parts/form.tsx';
import { Card } from '../common/parts/sections.tsx';
import { ShareLinksCard } from '../common/parts/share-links.tsx';
import { livePath, withQuery } from '../common/paths.ts';
import type { Html } from '../common/render.ts';
import type { LiveProps } from './page.tsx';
import { usualPeriods } from './period.ts';

export function PeriodForm({ at, live, status, statement, chosen, form: sent }: LiveProps): Html {
  const [path, { version }] = [livePath(at.workflow), chosen];
  const form = withDefaults(sent, chosen);
  const versions = distinct([...status.versions, ...(version ? [version] : [])]);
  return (
    <Card title={`The statement ${describePeriod(statement) || 'for all time'}`}>
      <form method="get" action={path} class="inline">
        <TextField form={form} name="first_day" type="date" label="First day (UTC)" />
        <TextField form={form} name="last_day" type="date" label="Last day (UTC)" />
        {versions.length > 0 && (
          <Select form={form} name="version" label="Version" none="All" options={asOptions(versions)} />
        )}
        <button type="submit">Show</button>
      </form>
      <nav class="actions" aria-label="Periods">
        {usualPeriods(live.now).map(([name, days]) => (
          <a class="condition" href={withQuery(path, { ...days, version })}>
            {name}
          </a>
        ))}
      </nav>
    </Card>
  );
}

export function SharesCard({ at, chosen, shares, form }: LiveProps): Html {
  return (
    <ShareLinksCard
      viewer={at.viewer}
      title="Share this statement"
      lead="Anyone with the link can read these figures as they are now, without signing in. It shows no record."
      form={form}
      shares={shares}
      pathTo={(rest) => withQuery(livePath(at.workflow, `/shares${rest}`), chosen)}
    />
  );
}
