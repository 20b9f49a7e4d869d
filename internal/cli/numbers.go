package cli

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// readAsPeopleType gives every flag of pflag's own kinds our reading and our
// message. pflag would take 010 for eight, and complain in Go's words.
func readAsPeopleType(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if kind, known := flagKinds[f.Value.Type()]; known {
			f.Value = typedValue{f.Value, kind}
		}
	})
	for _, sub := range cmd.Commands() {
		readAsPeopleType(sub)
	}
}

// flagKind is how the values of one of pflag's types are written.
type flagKind struct {
	respell func(string) string // for pflag; to "" if it is no such value
	advice  string
}

var (
	wholeNumber = flagKind{withoutLeadingZeros, "write a whole number in plain digits, and not too large"}
	countKind   = flagKind{withoutLeadingZeros, "write a whole number from 0 up in plain digits, and not too large"}
	flagKinds   = map[string]flagKind{
		"int": wholeNumber, "int32": wholeNumber, "int64": wholeNumber,
		"uint": countKind, "uint32": countKind, "uint64": countKind,
		"float64":  {decimalSyntax.FindString, "write a number with a decimal point, like 0.5"},
		"duration": {strings.ToLower, "write a time with its unit, like 90s, 10m or 1h30m"},
		"bool":     {respellSwitch, "write true or false"},
	}

	wholeSyntax   = regexp.MustCompile(`^(?:\+|(-))?0*(\d+)$`)
	decimalSyntax = regexp.MustCompile(`^[+-]?[\d.]+(?:[eE][+-]?\d+)?$`)
)

func withoutLeadingZeros(text string) string {
	return wholeSyntax.ReplaceAllString(wholeSyntax.FindString(text), "$1$2")
}

func respellSwitch(text string) string {
	if on, err := parseSwitch(text); err == nil {
		return strconv.FormatBool(on)
	}
	return text
}

type typedValue struct {
	pflag.Value
	kind flagKind
}

func (v typedValue) Set(text string) error {
	if v.Value.Set(v.kind.respell(strings.TrimSpace(text))) != nil {
		return errors.New(v.kind.advice)
	}
	return nil
}
