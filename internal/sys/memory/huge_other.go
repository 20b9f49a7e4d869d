//go:build unix && !linux

package memory

func preferHugePages([]byte) {}
