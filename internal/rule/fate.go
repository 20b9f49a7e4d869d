package rule

// Fate is Never, Always, or the index of a group of entries with one probability.
type Fate int8

// The fates that need no random number.
const (
	Never  Fate = -1
	Always Fate = -2
)
