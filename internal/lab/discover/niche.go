package discover

import (
	"fmt"

	"github.com/lifeplus/lifeplus/internal/lab/measure"
)

// Word returns a regime as files of finds spell it: in one word, which islands in chaos otherwise lack.
func Word(r measure.Regime) string {
	if r == measure.IslandsInChaos {
		return "patches"
	}
	return string(r)
}

// nicheOf names the worlds that compete with this one. Patches are what is
// sought most, so theirs are the finest.
func nicheOf(t measure.Traits) string {
	class := func(s, classes measure.Share) measure.Share { return min(s*classes/measure.One, classes-1) }
	switch kind := t.Budding(); kind {
	case measure.Unknown:
		return fmt.Sprintf("toward %s-%d%d", t.Leaning(), class(t.Density, 3), class(t.Activity, 2))
	case measure.Colony:
		stir := t.Activity * measure.One / max(1, t.Restless)
		return fmt.Sprintf("%s-%d%d", kind, min(t.Density/100, 4), class(stir, 3))
	case measure.IslandsInChaos:
		return fmt.Sprintf("%s-%d%d%d", Word(kind), class(t.Density, 5), class(t.Activity, 4), class(t.Restless, 4))
	default:
		return fmt.Sprintf("%s-%d%d%d", kind, class(t.Density, 3), class(t.Activity, 2), class(t.Restless, 3))
	}
}
