package explorer

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// StartArguments returns the arguments that make the world as it began, and
// the steps that lead from there to the present.
func (x *Explorer) StartArguments() (args []string, steps uint64, err error) {
	s, origin := &x.Status, x.Status.Origin
	if !origin.Reproducible() {
		return nil, 0, errors.New("no command can make this world: it has been edited, pasted or brought back, or its rule or seed changed on the way; save it as .npz to share it exactly")
	}
	if args = slices.Clone(origin.Source); origin.Filled {
		args = []string{"--fill", origin.Density.String()}
	}
	args = append(args, "--size", FormatSize(s.Shape.Bounds().Max), "--edge", s.Shape.Edge.String(), "--rule", s.Rule.String(), "--seed", fmt.Sprint(s.Seed))
	if s.Shape.TwoColors {
		args = append(args, "--colors", "2")
	}
	if origin.Generation != 0 {
		args = append(args, "--generation", fmt.Sprint(origin.Generation))
	}
	return args, s.Generation - origin.Generation, nil
}

// Command returns a command line that reproduces the world: with toNow, one that
// runs it to the present and saves it, and otherwise one that opens its start.
func (x *Explorer) Command(toNow bool) (string, error) {
	args, steps, err := x.StartArguments()
	if err != nil {
		return "", err
	}
	if toNow {
		args = slices.Concat([]string{"run"}, args, []string{"--steps", fmt.Sprint(steps)})
		if x.Status.Shape.Ages {
			args = append(args, "--ages")
		}
		args = append(args, "--out", fmt.Sprintf("life-%d-%d.npz", x.Status.Seed, x.Status.Generation))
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
