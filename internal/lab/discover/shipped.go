package discover

import (
	_ "embed" // for the finds
	"strings"
)

//go:embed shipped.csv
var shipped string

// Shipped returns forty finds of one search, which a model chose for their looks, named and described.
func Shipped() []Find {
	s, err := Read(strings.NewReader(shipped))
	if err != nil {
		panic(err) // a test reads it
	}
	return s.Finds
}
