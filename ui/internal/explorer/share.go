package explorer

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// startArguments returns the arguments that make the world as it began.
func startArguments(s *session.Status) []string {
	args := slices.Clone(s.Origin.Source)
	if s.Origin.Filled {
		args = []string{"--fill", s.Origin.Density.String()}
	}
	if !s.Grows.Any() || s.Origin.Filled { // they would end the growth
		args = append(args, "--size", FormatSize(s.Shape.Bounds().Max), "--edge", s.Shape.Edge.String())
	}
	args = append(args, s.Plan.Recipe().Flags()...)
	args = append(args, "--seed", fmt.Sprint(s.Seed))
	if s.Shape.TwoColors {
		args = append(args, "--colors", "2")
	}
	if s.Origin.Generation != 0 {
		args = append(args, "--generation", fmt.Sprint(s.Origin.Generation))
	}
	return args
}

// Command returns a command line that reproduces the world: with toNow, one that
// runs it to the present and saves it, and otherwise one that opens its start.
func (e *Exporter) Command(toNow bool) (string, error) {
	s := &e.world.Status
	if s.Plan.Painted() {
		return "", errors.New("no command can make this world: it has painted plots, for which there is no flag; " +
			"save it as .npz to share it exactly")
	}
	if !s.Origin.Reproducible() {
		return "", errors.New("no command can make this world: it has been edited, pasted or brought back, " +
			"or its rule or seed changed on the way; save it as .npz to share it exactly")
	}
	args := startArguments(s)
	if toNow {
		args = slices.Concat([]string{"run"}, args, []string{"--steps", fmt.Sprint(s.Generation - s.Origin.Generation)})
		if s.Shape.Ages {
			args = append(args, "--ages")
		}
		args = append(args, "--out", fmt.Sprintf("life-%d-%d.npz", s.Seed, s.Generation))
	}
	line := "lifeplus"
	for _, arg := range args {
		line += " " + quote(arg)
	}
	return line, nil
}

var plainWord = regexp.MustCompile(`^[\w./,=-]+$`)

// quote makes a word safe for a POSIX shell.
func quote(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
