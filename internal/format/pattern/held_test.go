package pattern

import (
	"strings"
	"testing"
)

func TestFormatsThatAreHeldStopAtTheirLimit(t *testing.T) {
	defer func(limit int) { maxHeldItems = limit }(maxHeldItems)
	maxHeldItems = 2
	for _, text := range []string{"#Life 1.06\n0 0\n2 0\n4 0", "#Life 1.05\n*\n*\n*", "[M2]\n*$\n*$\n*$"} {
		if _, err := Parse("file", text); err == nil || !strings.Contains(err.Error(), "line 4: it is above the limit of 2") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
