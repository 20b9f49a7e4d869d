//go:build unix && !darwin && !arm64

package memory

// admitCode has nothing to do on x86, whose instruction caches follow writes.
func admitCode([]byte) error { return nil }
