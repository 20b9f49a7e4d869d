package discover

import (
	_ "embed" // for the finds
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
)

// Shipped returns forty finds of one search, which a model chose for their looks, named and described.
func Shipped() []Find {
	s, err := Read(strings.NewReader(ruletext.FindsCSV))
	if err != nil {
		panic(err) // a test reads it
	}
	return s.Finds
}
