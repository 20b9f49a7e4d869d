package batch

// SmallestIsland keeps out the cells that stay as they are by luck.
const SmallestIsland = 16

// Survey is the counts from which a world's regime follows. docs/measures.md defines them.
type Survey struct {
	Population, Frozen, Striped uint64
	// The pairs of cells, with a side in common and not across an edge, of which
	// just one is alive, or just one is frozen.
	Unlike, FrozenUnlike          uint64
	Islands, IslandCells, Largest uint64
}

// Surveyor is a batch that takes surveys on its own device.
type Surveyor interface {
	Batch
	// CanSurvey reports whether the device has room for it.
	CanSurvey() bool
	// Watch marks the present generation as the first through which frozen cells keep period 1 or 2.
	Watch() error
	// Survey counts each world, at least two steps after Watch, and ends the watch.
	Survey() ([]Survey, error)
}
