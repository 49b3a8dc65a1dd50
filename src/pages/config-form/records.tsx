import { Card, Fold } from '../common/parts/sections.tsx';
import type { Html } from '../common/render.ts';
import { Ask, AskEach, type ConfigForm, isAnyAnswered } from './ask.tsx';

const MORE_OF_THE_KEY = ['trap_field', 'duplicate_of_field'];
const FAILED_CALLS = ['failed_field', 'hasNoFailedField'];

export function IdCard({ form }: { form: ConfigForm }): Html {
  const { ids } = form.answers;
  const sides = form.hasKey ? (['key', 'predictions'] as const) : (['predictions'] as const);
  const parts = Math.max(1, ...sides.map((side) => ids[side].findLastIndex(Boolean) + 1));
  const part = (place: number): Html => (
    <div class="columns">
      {sides.map((side) => (
        <Ask form={form} at={`ids.${side}.${place}`} label={form.hasKey ? undefined : 'Id'} />
      ))}
    </div>
  );
  return (
    <Card title="Id" lead="What tells one record from another, such as a ticket number. A shared report shows it.">
      {Array.from({ length: parts }, (_, place) => part(place))}
      <Fold title="Add a column, if one is not enough to tell records apart">{part(parts)}</Fold>
    </Card>
  );
}

export function OtherColumnsCard({ form }: { form: ConfigForm }): Html {
  const hasLive = !form.hasKey || !form.columns;
  const rare = [...(form.hasKey ? MORE_OF_THE_KEY : []), ...FAILED_CALLS];
  return (
    <Card
      title="Other columns"
      lead={form.hasKey ? 'All of these are optional.' : 'Whoever checks a record sees its inputs.'}
    >
      <Ask form={form} at="inputs" />
      {form.columns && form.hasKey && form.answers.routing.by !== 'field' && (
        <Ask form={form} at="routing.gold_field" />
      )}
      {hasLive && <AskEach form={form} at={['live.time_field', 'live.date_order']} />}
      <Fold
        title={form.hasKey ? 'Groups, traps, duplicates and failed calls' : 'Failed calls'}
        open={isAnyAnswered(form, ['groupFields', ...rare])}
      >
        {form.hasKey && <Ask form={form} at="groupFields" />}
        {form.hasKey && <AskEach form={form} at={MORE_OF_THE_KEY} />}
        {FAILED_CALLS.map((path) => (
          <Ask form={form} at={path} />
        ))}
      </Fold>
    </Card>
  );
}
