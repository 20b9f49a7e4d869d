package cli

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"
)

// stream is standard output or standard error, through which every command
// prints. It spells out the characters that a terminal would act on, and
// remembers a write that failed.
type stream struct {
	file   *os.File
	failed atomic.Pointer[error]
}

func (s *stream) Write(text []byte) (int, error) {
	if _, err := s.file.Write(spellControls(text)); err != nil {
		s.failed.CompareAndSwap(nil, &err)
	}
	// The command goes on, since its files matter more. Main reports the failure.
	return len(text), nil
}

func (s *stream) err() error {
	if err := s.failed.Load(); err != nil {
		return *err
	}
	return nil
}

// spellControls writes control characters as JSON would, so JSON stays valid.
func spellControls(text []byte) (spelled []byte) {
	acts := func(c rune) bool { return unicode.IsControl(c) && c != '\n' && c != '\t' }
	for {
		i := bytes.IndexFunc(text, acts)
		if i < 0 {
			return append(spelled, text...)
		}
		c, size := utf8.DecodeRune(text[i:])
		spelled = fmt.Appendf(spelled, `%s\u%04x`, text[:i], c)
		text = text[i+size:]
	}
}

// terminalOf returns the terminal behind a stream, for drawing on, or nil.
func terminalOf(w io.Writer) *os.File {
	if s, ok := w.(*stream); ok && term.IsTerminal(int(s.file.Fd())) {
		return s.file
	}
	return nil
}
