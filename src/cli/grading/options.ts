import { quote } from '../../engine/words.ts';
import { CommandError } from '../command-error.ts';

/** `grade`, `compare` and `threshold` share these options. */
export const OPTIONS = {
  config: { type: 'string' },
  key: { type: 'string' },
  'only-keyed': { type: 'boolean' },
  format: { type: 'string', default: 'text' },
  url: { type: 'string' },
  workflow: { type: 'string' },
  token: { type: 'string' },
} as const;

export interface BasisFiles {
  config: string;
  key: string;
  'only-keyed'?: boolean;
}

export function requireBasisFiles(options: Partial<BasisFiles>): BasisFiles {
  const { config, key } = options;
  if (config && key) return { ...options, config, key };
  throw new CommandError('Give both --config FILE and --key FILE, or only --url and --workflow to use a server.');
}

export function readFormat<Renderer>(format: string, renderers: Record<string, Renderer>): Renderer {
  if (Object.hasOwn(renderers, format)) return renderers[format]!;
  throw new CommandError(`--format takes one of ${Object.keys(renderers).join(', ')}, not ${quote(format)}.`);
}

/** An option that did nothing would let its user believe that it had. */
export function refuseOptions<Values>(values: Values, names: (keyof Values & string)[], reason: string): void {
  const given = names.find((name) => values[name] !== undefined);
  if (given) throw new CommandError(`--${given} ${reason}`);
}
