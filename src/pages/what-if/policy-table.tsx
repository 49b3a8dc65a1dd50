import type { WhatIf } from '../../engine/schemas/what-if.ts';
import { policyBlocks } from '../../views/what-if.ts';
import { Blocks } from '../common/parts/blocks.tsx';
import { addressesFrom, type RunInView } from '../common/parts/run-frame.tsx';
import { Messages } from '../common/parts/text.tsx';
import type { Html } from '../common/render.ts';

export function PolicyTable({ at, answer }: { at: RunInView; answer: WhatIf }): Html {
  return (
    <>
      <Messages tone="warn" title="Check this" of={answer.warnings} />
      <Blocks of={policyBlocks(answer)} addresses={addressesFrom(at)} />
    </>
  );
}
