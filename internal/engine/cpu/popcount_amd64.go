package cpu

import "golang.org/x/sys/cpu"

// countBits is countPortably without the compiler's test for POPCNT at every
// word, which makes that several times slower.
func countBits(a, b, mask []byte) (set, differ uint64) {
	whole := 0
	if cpu.X86.HasPOPCNT {
		whole = len(a) &^ 7
		set, differ = countWords(a[:whole], b[:whole], mask[:whole])
	}
	moreSet, moreDiffer := countPortably(a[whole:], b[whole:], mask[whole:])
	return set + moreSet, differ + moreDiffer
}

//go:noescape
func countWords(a, b, mask []byte) (set, differ uint64)
