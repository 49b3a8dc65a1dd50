// Unseen, stopping in the debugger whenever it has just made or read a large text. Each stage of a request ends
// that way, with the stage before it still in hand, so these are the moments when the most is alive.
import app from '../../src/index.ts';

const LARGE = 200_000;
const { parse, stringify } = JSON;
const { fetch } = globalThis;

JSON.parse = (...args) => watch(parse(...args), args[0]?.length > LARGE);
JSON.stringify = ((...args: Parameters<typeof stringify>) => {
  const text = stringify(...args);
  return watch(text, text?.length > LARGE);
}) as typeof stringify;

/** Small requests make no large text, so every five-hundredth query is watched as well. */
let queries = 0;
globalThis.fetch = (...args) => watch(fetch(...args), ++queries % 500 === 0);

function watch<T>(value: T, isWorthALook: boolean): T {
  // biome-ignore lint/suspicious/noDebugger: the benchmark reads the heap while the Worker is stopped here
  if (isWorthALook) debugger;
  return value;
}

export default app;
