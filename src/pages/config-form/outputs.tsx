import { Card, Fold } from '../common/parts/sections.tsx';
import type { Html } from '../common/render.ts';
import type { OutputAnswers } from './answers.ts';
import { Ask, AskEach, type ConfigForm, isAnyAnswered } from './ask.tsx';
import { typesThatAsk } from './output-types.ts';
import { MATCHING_QUESTIONS, OUTPUT_QUESTIONS } from './questions/outputs.ts';

const MATCHING = Object.keys(MATCHING_QUESTIONS);
const SPELLINGS = ['labels', 'decline.values', 'equivalents'];
const BY_TYPE = Object.keys(OUTPUT_QUESTIONS).filter(
  (name) => typesThatAsk(name).length > 0 && !SPELLINGS.includes(name),
);

interface At {
  form: ConfigForm;
  at: string;
}

export function OutputsCard({ form }: { form: ConfigForm }): Html {
  const { outputs } = form.answers;
  const spare = <Output form={form} at={`outputs.${outputs.length}`} output={{}} />;
  return (
    <Card
      title="Outputs"
      lead="What the workflow works out for each record, such as its category, its tags or a total."
    >
      {outputs.map((output, place) => (
        <Output form={form} at={`outputs.${place}`} output={output} />
      ))}
      {outputs.length === 0 ? spare : <Fold title="Add an output">{spare}</Fold>}
    </Card>
  );
}

function Output({ form, at, output }: At & { output: OutputAnswers }): Html {
  const name = output.name ?? output.field;
  const parts = output.parts ?? [];
  return (
    <fieldset class="output typed">
      <legend>{name ?? 'New output'}</legend>
      <div class="columns">
        {form.hasKey && <Ask form={form} at={`${at}.key_field`} />}
        <Ask form={form} at={`${at}.field`} label={form.hasKey ? undefined : "Workflow's answer"} />
        <Ask form={form} at={`${at}.type`} none={form.columns ? undefined : 'Choose…'} />
      </div>
      <AskByType form={form} at={at} settings={BY_TYPE} />
      <div data-for={typesThatAsk('parts').join(' ')} class="stack">
        {parts.map((_, place) => (
          <Part form={form} at={`${at}.parts.${place}`} />
        ))}
        <Fold title="Add a field" open={parts.length === 0}>
          <Part form={form} at={`${at}.parts.${parts.length}`} />
        </Fold>
      </div>
      <div data-for={SPELLINGS.flatMap(typesThatAsk).join(' ')}>
        <Fold
          title="Labels and their spellings"
          open={isAnyAnswered(form, [`${at}.decline.values`, `${at}.equivalents`])}
        >
          <AskByType form={form} at={at} settings={SPELLINGS} />
        </Fold>
      </div>
      {name !== undefined && <Ask form={form} at={`${at}.dropped`} />}
    </fieldset>
  );
}

function Part({ form, at }: At): Html {
  return (
    <div class="part typed">
      <AskEach form={form} at={[`${at}.name`, `${at}.type`]} />
      <AskByType form={form} at={at} settings={MATCHING} />
    </div>
  );
}

/** The stylesheet shows an element with `data-for` only while one of the types that it lists is chosen. */
function AskByType({ form, at, settings }: At & { settings: readonly string[] }): Html {
  return (
    <div class="columns">
      {settings.map((setting) => (
        <div data-for={typesThatAsk(setting).join(' ')}>
          <Ask form={form} at={`${at}.${setting}`} />
        </div>
      ))}
    </div>
  );
}
