// Unseen, stopping in the debugger at the moments when the most is alive: when it has just made or read a large
// text, when it has read an upload's last record, and when it works out a range, with every judgment in hand.
import { Buffer } from 'node:buffer';
import app from '../../src/index.ts';
import { Problems } from '../../src/refusal.ts';

const LARGE = 200_000;
const { parse, stringify } = JSON;
const { sqrt } = Math;
const { fetch } = globalThis;

JSON.parse = (...args) => watch(parse(...args), args[0]?.length > LARGE);
JSON.stringify = ((...args: Parameters<typeof stringify>) => {
  const text = stringify(...args);
  return watch(text, text?.length > LARGE);
}) as typeof stringify;

const { join } = Array.prototype;
Array.prototype.join = function (separator) {
  const text = join.call(this, separator);
  return watch(text, text.length > LARGE);
};

const { concat } = Buffer;
Buffer.concat = (...args) => {
  const bytes = concat(...args);
  return watch(bytes, bytes.length > LARGE);
};

/** A report has thousands of ranges, so only the 1st, 16th, 256th… after each query is watched. */
let ranges = 0;
Math.sqrt = (x) => watch(sqrt(x), Math.log2(++ranges) % 4 === 0);

/** Queries are watched too, but in a burst only every 500th. */
let queries = 0;
globalThis.fetch = (...args) => {
  ranges = 0;
  return watch(fetch(...args), ++queries < 200 || queries % 500 === 0);
};

const { refuseIfAny } = Problems.prototype;
Problems.prototype.refuseIfAny = function (...args) {
  watch(refuseIfAny.apply(this, args), queries < 200);
};

function watch<T>(value: T, isWorthALook: boolean): T {
  // biome-ignore lint/suspicious/noDebugger: the benchmark reads the heap while the Worker is stopped here
  if (isWorthALook) debugger;
  return value;
}

export default app;
