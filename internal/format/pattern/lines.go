package pattern

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/lifeplus/lifeplus/internal/sys/text"
)

// lines reads the lines of a text that are not blank, whatever its line
// ends. A very long line comes in pieces, so that memory stays small.
type lines struct {
	text      []byte // without the spaces around it
	number    int    // from 1
	indent    int
	continued bool // text is a later piece of its line

	r        io.Reader
	buf      []byte
	rest     []byte // of buf, not yet used
	err      error
	midLine  bool
	afterCR  bool
	finished int // the lines that have ended
}

const maxPiece = 64 << 10

// lines lends out the text. An error from use is given the current line's number.
func (s source) lines(j job, use func(*lines) error) error {
	return s.stream(j, func(r io.Reader) error {
		l := &lines{r: text.NewReader(r), buf: make([]byte, maxPiece)}
		err := use(l)
		switch {
		case l.err != nil && l.err != io.EOF: //nolint:errorlint // a wrapped EOF is damage
			return l.err
		case err != nil:
			return &Error{Line: l.number, Err: err}
		}
		return nil
	})
}

// next moves to the next line or piece. After the last, the number is 0.
func (l *lines) next() bool {
	for {
		l.skipLineEnds()
		end, ascii := lineEnd(l.rest)
		if end == len(l.rest) && end < maxPiece && l.err == nil {
			l.fill()
			continue
		}
		if end == 0 {
			l.number = 0
			return false
		}
		piece := l.rest[:end]
		if !ascii {
			piece = []byte(typography.Replace(string(piece)))
		}
		l.rest, l.afterCR = l.rest[end:], false
		if l.text = bytes.TrimSpace(piece); len(l.text) > 0 {
			l.indent = len(piece) - len(bytes.TrimLeft(piece, " \t"))
			l.number, l.continued, l.midLine = l.finished+1, l.midLine, true
			return true
		}
	}
}

func (l *lines) skipLineEnds() {
	for i, c := range l.rest {
		if c != '\n' && c != '\r' {
			l.rest = l.rest[i:]
			return
		}
		if c == '\r' || !l.afterCR {
			l.finished++
		}
		l.afterCR, l.midLine = c == '\r', false
	}
	l.rest = nil
}

func lineEnd(text []byte) (end int, ascii bool) {
	var seen byte
	for i, c := range text {
		if c <= '\r' && (c == '\n' || c == '\r') {
			return i, seen < utf8.RuneSelf
		}
		seen |= c
	}
	return len(text), seen < utf8.RuneSelf
}

func (l *lines) fill() {
	held := copy(l.buf, l.rest)
	for held < len(l.buf) && l.err == nil {
		var n int
		n, l.err = l.r.Read(l.buf[held:])
		held += n
	}
	var ended bool
	l.rest, _, ended = bytes.Cut(l.buf[:held], dosEnd)
	if ended {
		l.err = io.EOF
	}
}

// dosEnd closes the pattern files of the DOS years, which are still handed around. Padding may follow it.
var dosEnd = []byte{0x1a}

// Web pages and word processors add spaces that cannot be seen, and minus signs.
var typography = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u200b", "", "\ufeff", "", "\u2212", "-")

// unexpected describes the character at the start of text.
func unexpected(text []byte, format string) error {
	c, _ := utf8.DecodeRune(text)
	if c == utf8.RuneError {
		return fmt.Errorf("unexpected byte %#x in %s: save the file as UTF-8", text[0], format)
	}
	return fmt.Errorf("unexpected %q in %s", c, format)
}
