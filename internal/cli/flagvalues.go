package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// into returns a flag's setter that parses into *target.
func into[T any](target *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*target, err = parse(text)
		return err
	}
}

// intoNew is into for a value that is nil until it is given.
func intoNew[T any](target **T, parse func(string) (T, error)) func(string) error {
	return func(text string) error {
		*target = new(T)
		return into(*target, parse)(text)
	}
}

// parseCount reads a decimal number. pflag's own would take 010 for eight.
func parseCount(text string) (uint64, error) {
	n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return 0, errors.New("write a whole number from 0 to 2^64-1, in plain digits")
	}
	return n, nil
}

// appendTo is into for a flag that may be given several times.
func appendTo[T any](list *[]T, parse func(string) (T, error)) func(string) error {
	return func(text string) error {
		value, err := parse(text)
		*list = append(*list, value)
		return err
	}
}

// countFrom returns a parser of whole numbers within limits.
func countFrom(least, most uint64) func(string) (uint64, error) {
	return func(text string) (uint64, error) {
		n, err := parseCount(text)
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("write a whole number from %d to %d", least, most)
		}
		return n, nil
	}
}

func parseSwitch(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "on", "yes", "1":
		return true, nil
	case "false", "off", "no", "0":
		return false, nil
	}
	return false, errors.New("write true or false")
}
