//go:build !darwin && !windows

package offscreen

func bind() (func(), error) { return nil, errRefused }
