import { Hidden } from '../common/parts/form.tsx';
import { Card, Fold } from '../common/parts/sections.tsx';
import type { Html } from '../common/render.ts';
import type { RouteAnswers } from './answers.ts';
import { Ask, AskEach, type ConfigForm, isAnyAnswered } from './ask.tsx';
import { isGraded, nameOf } from './config.ts';
import { isAskedOf } from './output-types.ts';
import { ROUTE_MEANINGS } from './questions/routes.ts';

/** With more routes than this, as a router has, most of them mean the same. */
const ANSWERED_ONE_BY_ONE = 6;
const SAME_PLACE = ['routing.same', 'routesDiffer'];
const LIVE = ['live.max_silent_error_rate', 'live.checks_per_week', 'live.keep_inputs_days'];

export function RoutesCard({ form }: { form: ConfigForm }): Html {
  const { routes } = form.answers;
  return (
    <Card
      title="What does each route mean?"
      lead="The silent error rate is measured on the routes that go out unseen. If a person approves a record first, a person sees it."
    >
      {form.columns && routes.length > ANSWERED_ONE_BY_ONE && <Ask form={form} at="otherRoutes" />}
      {routes.map(
        (route, place) =>
          route.name && (
            <div class="gap">
              <Hidden values={[[`routes.${place}.name`, route.name]]} />
              <Ask
                form={form}
                at={`routes.${place}.goes`}
                label={route.name}
                hint={countsOf(route, form.hasKey)}
                choices={route.seen && ROUTE_MEANINGS}
              />
            </div>
          ),
      )}
      <Fold title="Add a route">
        <Ask form={form} at={`routes.${routes.length}.name`} />
        <Ask form={form} at={`routes.${routes.length}.goes`} choices={ROUTE_MEANINGS} />
      </Fold>
      <Fold title="Routes with different names" open={isAnyAnswered(form, SAME_PLACE)}>
        {SAME_PLACE.map((path) => (
          <Ask form={form} at={path} />
        ))}
      </Fold>
    </Card>
  );
}

export function GatesCard({ form }: { form: ConfigForm }): Html {
  const { answers } = form;
  const places = [...answers.outputs.entries()].filter(([, output]) => isGraded(output));
  const gates = (
    <div class="columns">
      {places.map(([place, output]) => (
        <Ask form={form} at={`outputs.${place}.gate`} label={`Least confidence for ${nameOf(output, answers)}`} />
      ))}
      {places.some(([, output]) => isAskedOf(output, 'rejected_field')) && <Ask form={form} at="thresholds.floor" />}
    </div>
  );
  if (answers.routing.by === 'gate')
    return (
      <Card
        title="How confident must it be?"
        lead="A record goes out unseen when each confidence that you fill in is reached. If you have no threshold yet, start with 0.8: the What-if page will find a safe one."
      >
        {gates}
      </Card>
    );
  return (
    <Card>
      <Fold title="Thresholds that your workflow keeps to" open={places.some(([, { gate }]) => gate !== undefined)}>
        <p class="muted">The report flags each record that went out unseen below one of these.</p>
        {gates}
      </Fold>
    </Card>
  );
}

export function StrictnessCard({ form }: { form: ConfigForm }): Html {
  const { routing, outputs } = form.answers;
  return (
    <Card title="How strict?">
      {routing.gold_field && outputs.some(isGraded) && <Ask form={form} at="wrong_when" />}
      {form.hasKey && <AskEach form={form} at={['release.max_silent_error_rate', 'release.min_straight_through']} />}
      {(!form.hasKey || !form.columns) && <AskEach form={form} at={LIVE} />}
      {(!form.hasKey || !form.columns) && <Ask form={form} at="live.suspect_if" />}
    </Card>
  );
}

function countsOf({ seen }: RouteAnswers, hasKey: boolean): string | undefined {
  if (!seen) return undefined;
  return hasKey
    ? `${seen.inRun} in the run${seen.inKey ? `, ${seen.inKey} in the key` : ''}`
    : `${seen.inRun} in the file`;
}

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
