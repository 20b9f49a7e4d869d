package life

import (
	"fmt"
)

// MaxGeneration is the last generation: the random function has 56 bits for it.
const MaxGeneration = 1<<56 - 1

// State is, with the cells, all that decides a world's future.
type State struct {
	Rule       Rule
	Seed       uint64
	Generation uint64
}

// CanStep returns an error if so many steps from a generation would pass MaxGeneration.
func CanStep(generation, steps uint64) error {
	if generation > MaxGeneration || steps > MaxGeneration-generation {
		return fmt.Errorf("generation %d plus %d steps passes the last generation, %d",
			generation, steps, uint64(MaxGeneration))
	}
	return nil
}
