import type { Vocabulary } from './generate.ts';
import { type Sample, wordsOf } from './sample.ts';

export const WORKFLOW = 'w';

/** The words of one round: the sample's own, and those that the server's answers add. */
export function newMemory(sample: Sample) {
  const { output, field, route, value, id, trap } = wordsOf(sample);
  const [runs, keys, configs, cursors] = [['a', 'b', 'c'], ['current'], ['current'], [] as string[]];
  const [shares, tokens, teams]: string[][] = [[], [], []];
  const byName: [RegExp, string[]][] = [
    [/^workflow$/, [WORKFLOW]],
    [/^(run|before|after)$/, runs],
    [/^open run$/, ['open', 'open', 'ajar', 'a']],
    [/^runs$/, ['a,b', 'a,b,c', 'c, a', 'a,a', 'a,open', 'a']],
    [/^version$/, ['v1', 'v1', 'v2']],
    [/^(key|before_key)$/, keys],
    [/^config$/, configs],
    [/^cursor$/, cursors],
    [/^revokeShare id$/, shares],
    [/^revokeToken id$/, tokens],
    [/^recoverTeam id$/, teams],
    [/^id$/, id],
    [/^trap$/, trap],
    [/^map names$/, route],
    [/^(output|gate|.* names)$/, output],
    [/field$|^auto_publish$/, field],
    [/^(values?|labels|equals|in|equivalents|.*_values)$/, value],
    [/separator|delimiter/, [...',;|:@']],
    [/^(name|reason|note|discarded|by|on)$/, ['a', 'd', 'e', 'f', 'g', 'Läuft 7']],
  ];
  const words: Vocabulary = (name) => byName.find(([pattern]) => pattern.test(name))?.[1] ?? [];

  function learn(operationId: string, body) {
    if (body.next_cursor) cursors.push(body.next_cursor);
    if (body.dry_run) return;
    if (operationId === 'putWorkflow') configs.push(body.config_fingerprint);
    if (operationId === 'freezeKey') keys.push(body.fingerprint);
    if (operationId === 'postRulings') keys.push(body.key.fingerprint);
    if (operationId === 'postRun' || operationId === 'postRecords') runs.push(body.name);
    if (operationId === 'shareReport') shares.push(body.id);
    if (operationId === 'createToken') tokens.push(body.id);
    if (operationId === 'createTeam') teams.push(body.team.id);
  }
  return { words, learn };
}
