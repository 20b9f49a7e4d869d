package discover

import (
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
)

// Shipped returns the gallery's finds, all of which last.
func Shipped() []Find {
	s, err := Read(strings.NewReader(ruletext.FindsCSV))
	if err != nil {
		panic(err) // a test reads it
	}
	return slices.DeleteFunc(s.Finds, func(f Find) bool { return f.Lasts != Lasting })
}
