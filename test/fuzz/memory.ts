import type { Vocabulary } from './generate.ts';
import { type Sample, wordsOf } from './sample.ts';

export const WORKFLOW = 'w';

/** The words of one round: the sample's own, and those that the server's answers add. */
export function newMemory(sample: Sample) {
  const { output, field, route, value, id, trap } = wordsOf(sample);
  const [runs, keys, configs, cursors] = [['a', 'b', 'c'], ['current'], ['current'], [] as string[]];
  const [shares, statements, tokens, teams]: string[][] = [[], [], [], []];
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
    [/^revokeStatementShare id$/, statements],
    [/^(from|to)$/, ['2026-03-01', '2026-03-01T09:30:00+01:00', '2999-12-31T23:59:59.999Z', '1000-01-01']],
    [/^revokeToken id$/, tokens],
    [/^recoverTeam id$/, teams],
    [/^(id|record)$/, id],
    [/^trap$/, trap],
    [/^(map names|route)$/, route],
    [/^(output|gate|.* names)$/, output],
    [/field$|^auto_publish$/, field],
    [/^(values?|labels|equals|in|equivalents|outputs|.*_values)$/, value],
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
    if (operationId === 'shareStatement') statements.push(body.id);
    if (operationId === 'addChecksToKey') keys.push(body.fingerprint);
    if (operationId === 'createToken') tokens.push(body.id);
    if (operationId === 'createTeam') teams.push(body.team.id);
  }
  return { words, learn };
}
