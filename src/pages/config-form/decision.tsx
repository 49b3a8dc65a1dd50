import { Card } from '../common/parts/sections.tsx';
import type { Html } from '../common/render.ts';
import { Ask, type ConfigForm } from './ask.tsx';

export function DecisionCard({ form }: { form: ConfigForm }): Html {
  return (
    <Card>
      <div class="main-question">
        <Ask form={form} at="routing.by" />
      </div>
      <div class="columns">
        <div data-for="field">
          <Ask form={form} at="routing.field" />
        </div>
        {form.hasKey && (
          <div data-for={form.columns && 'field'}>
            <Ask form={form} at="routing.gold_field" />
          </div>
        )}
      </div>
    </Card>
  );
}
