import { typeOf } from './outputs/types.ts';
import type { RecordField } from './schemas/record-fields.ts';
import type { Output, Setup } from './setup.ts';

/**
 * Describes the fields that a sender puts in a record. They come from the config alone, so they tell nothing of the
 * key.
 */
export function recordFields(setup: Setup): RecordField[] {
  const { idFields, inputFields, config, thresholds, runGroups } = setup;
  const fields = [
    ...idFields.run.map((name) => required(name, "The record's id.", 'example-1')),
    ...routeField(setup),
    ...setup.outputs.flatMap((output) => outputFields(setup, output)),
    ...thresholds.gates.flatMap(({ output, threshold }) =>
      optional(threshold, `This record's own threshold for ${output.name}.`),
    ),
    ...optional(config.whatif?.movable_field, 'What decided the route.'),
    ...runGroups.flatMap(({ name, field }) => optional(field, `The record's ${name}, by which reports are split.`)),
    ...optional('scored', 'Send false if the model call failed. Leave it out otherwise.'),
    ...inputFields.flatMap((name) => optional(name, 'What the workflow was given. Send it with every live record.')),
    ...optional(config.live?.time_field, 'When a live record was handled. Without it, its arrival counts.'),
  ];
  return fields.filter(({ name }, i) => fields.findIndex((other) => other.name === name) === i);
}

function routeField({ routeField: name, classes }: Setup): RecordField[] {
  if (name === undefined) return [];
  const choices = [...classes.keys()];
  const example = choices.find((route) => classes.get(route) === 'auto');
  return [{ ...required(name, 'Where the workflow sent the record.', example), choices }];
}

function outputFields({ config }: Setup, output: Output): RecordField[] {
  const { title, example } = typeOf(output);
  const choices = [...output.labels.keys()];
  const scale = config.input?.predictions?.confidence_scale ?? 1;
  const confidence = optional(output.confidenceField, `How sure it is of ${output.name}, from 0 to ${scale}.`);
  return [
    {
      name: output.field,
      description: `The workflow's answer for ${output.name}: ${title.toLowerCase()}.`,
      required: false,
      example: example(output),
      ...(choices.length > 0 && { choices }),
    },
    ...confidence.map((field) => ({ ...field, example: 0.9 * scale })),
    ...optional(output.rejectedField, `The values of ${output.name} that were found and set aside.`),
    ...optional(output.declineField, `True if the workflow declined to answer ${output.name}.`),
  ];
}

function required(name: string, description: string, example: unknown): RecordField {
  return { name, description, required: true, example };
}

/** A setting that names no field, or a threshold that is a number, gives none. */
function optional(name: string | number | undefined, description: string): RecordField[] {
  return typeof name === 'string' ? [{ name, description, required: false }] : [];
}
