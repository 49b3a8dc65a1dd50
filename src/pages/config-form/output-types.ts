import { OutputConfig } from '../../engine/outputs/types.ts';
import { setting } from '../../engine/setup.ts';
import type { OutputAnswers } from './answers.ts';

type TypeName = OutputConfig['type'];

interface TypeInForms<Settings> {
  /** These are the names of its own questions, which are in `questions/outputs.ts`. */
  asks: readonly string[];
  mayBeRowField?: true;
  /** A type needs these two only if the form holds some setting in another shape than the config does. */
  toAnswers?(settings: Settings): OutputAnswers;
  toSettings?(answers: OutputAnswers): object;
}

const TYPES_IN_FORMS: { [Settings in OutputConfig as Settings['type']]: TypeInForms<Settings> } = {
  set: { asks: ['rejected_field', 'equivalents'] },
  text: { asks: ['confidence_field', 'ignore', 'min_similarity'], mayBeRowField: true },
  number: { asks: ['confidence_field', 'tolerance', 'relative_tolerance', 'either_decimal'], mayBeRowField: true },
  date: { asks: ['confidence_field', 'order'], mayBeRowField: true },
  label: { asks: ['confidence_field', 'labels', 'decline.values', 'equivalents'], mayBeRowField: true },
  ordinal: {
    asks: ['confidence_field', 'scale', 'equivalents'],
    toAnswers: ({ labels }) => ({ scale: labels }),
    toSettings: ({ scale }) => ({ labels: scale }),
  },
  rows: {
    asks: ['parts'],
    toAnswers: ({ fields }) => ({ parts: Object.entries(fields).map(([name, part]) => ({ ...part, name })) }),
    toSettings: ({ parts = [] }) => ({
      fields: Object.fromEntries(
        parts.flatMap((part) => (part.name ? [[part.name, settingsOf({ type: 'text', ...part })]] : [])),
      ),
    }),
  },
};

const NAMES = Object.keys(TYPES_IN_FORMS) as TypeName[];

export const ROW_FIELD_TYPES: readonly TypeName[] = NAMES.filter((type) => TYPES_IN_FORMS[type].mayBeRowField);

export function typesThatAsk(question: string): TypeName[] {
  return NAMES.filter((type) => isAskedOf({ type }, question));
}

export function isAskedOf({ type }: Pick<OutputAnswers, 'type'>, question: string): boolean {
  return inForms(type)?.asks.includes(question) ?? false;
}

export function answersOf(settings: OutputConfig): OutputAnswers {
  return { parts: [], ...settings, ...inForms(settings.type)!.toAnswers?.(settings) };
}

/** The form keeps what was typed for other types too, in case someone changes the type back. That is left out here. */
export function settingsOf(answers: OutputAnswers): object {
  const schema = OutputConfig.def.options.find(({ shape }) => shape.type.def.values[0] === answers.type);
  const settings = Object.entries({ ...answers, ...inForms(answers.type)?.toSettings?.(answers) });
  return Object.fromEntries(settings.filter(([name]) => schema && Object.hasOwn(schema.shape, name)));
}

/** An answer is saved before it is checked, so its type may be missing or unknown. */
function inForms(type = ''): TypeInForms<OutputConfig> | undefined {
  return setting<TypeInForms<OutputConfig>>(TYPES_IN_FORMS, type);
}
