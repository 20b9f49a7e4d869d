package record

import _ "embed" // the examples

// Opening is the start of his first game.
const Opening = "R-pentomino >> 1"

// Example is one of Shcheglov's recorded lines.
type Example struct{ Name, Text string }

var (
	//go:embed examples/bi-block.txt
	biBlock string
	//go:embed examples/beehive.txt
	beehive string
	//go:embed examples/tub-and-block.txt
	tubAndBlock string
)

// Examples returns his three lines, each named for the standard that it reaches.
func Examples() []Example {
	return []Example{{"bi-block", biBlock}, {"beehive", beehive}, {"tub-and-block", tubAndBlock}}
}
