import * as z from 'zod';

export const RecordField = z
  .object({
    name: z.string(),
    description: z.string(),
    required: z.boolean().describe('Every record must have it, even one whose model call failed.'),
    example: z.unknown().optional().describe('A value that would be accepted. The usual fields have one.'),
    choices: z.array(z.string()).optional().describe('The routes or labels that the config lists.'),
  })
  .meta({ id: 'RecordField' });
export type RecordField = z.infer<typeof RecordField>;
