//go:build unix && !darwin

package memory

// admitCode readies executable memory for the processor to fetch from. ARM's
// instruction caches do not follow writes.
func admitCode(bytes []byte) error {
	syncCaches(bytes)
	return nil
}

// syncCaches takes memory that is not empty and starts a page.
//
//go:noescape
func syncCaches(bytes []byte)
