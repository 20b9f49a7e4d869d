//go:build !amd64

package cpu

func countBits(a, b, mask []byte) (set, differ uint64) { return countPortably(a, b, mask) }
