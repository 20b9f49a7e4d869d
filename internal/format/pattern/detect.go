package pattern

import (
	"bytes"
	"errors"
	"io"
	"regexp"

	"github.com/lifeplus/lifeplus/internal/sys/text"
)

// reader fills in a pattern from a file of one format.
type reader func(job, source, *Pattern) error

var errNoPattern = errors.New("this is no pattern: " +
	"expected RLE, plaintext, Life 1.05 or 1.06, macrocell, MCell, dblife, apgcode, .npy, .npz, JPEG or PNG")

const headSize = 512

func detect(j job, src source) (read reader, err error) {
	// Damaged gzip and bombs stop here, before any reader spends memory on them.
	if _, err := src.length(j); err != nil {
		return nil, err
	}
	j.progress = nil
	var head []byte
	err = src.stream(j, func(r io.Reader) (err error) {
		head, err = io.ReadAll(io.LimitReader(r, headSize))
		return err
	})
	switch read = binaryFormat(head); {
	case err != nil || read != nil:
		return read, err
	case len(head) == 0:
		return nil, errors.New("it is empty")
	case !isText(head):
		return nil, errNoPattern
	}
	err = src.lines(j, func(l *lines) error {
		read = textFormat(l)
		return nil
	})
	return read, err
}

func binaryFormat(head []byte) reader {
	switch {
	case bytes.HasPrefix(head, []byte(npyMagic)):
		return readNPY
	case bytes.HasPrefix(head, []byte("PK\x03\x04")):
		return readNPZ
	case bytes.HasPrefix(head, []byte("\x89PNG")):
		return readPNG
	case bytes.HasPrefix(head, []byte("\xff\xd8\xff")):
		return readJPEG
	}
	return nil
}

func isText(head []byte) bool {
	decoded, _ := io.ReadAll(text.NewReader(bytes.NewReader(head))) // memory cannot fail
	decoded, _, _ = bytes.Cut(decoded, dosEnd)
	return bytes.IndexByte(decoded, 0) < 0
}

var lifeHeader = regexp.MustCompile(`(?i)^#\s*Life\s+(1\.0[56])`)

// textFormat looks at the heading and at the first lines of cells.
func textFormat(l *lines) reader {
	rows, exclaimed := readPlaintext, false
	for l.next() {
		switch text := l.text; {
		case l.continued:
		case bytes.HasPrefix(text, []byte("[M2]")):
			return readMacrocell
		case bytes.HasPrefix(text, []byte("#MCell")):
			return readMCell
		case text[0] == '<':
			return readPage
		case text[0] == '!':
			exclaimed = true
		case text[0] == '#':
			if letter, _ := hashLine(text); letter == 'P' || lifeHeader.Match(text) {
				rows = readLife
			}
		case coordinates.Match(text):
			return readLife
		case apgcodeSyntax.Match(text):
			return readApgcode
		case exclaimed && (cursorMoves.Match(text) || countedRow.Match(text) && bytes.ContainsRune(text, 'O')):
			return readPlaintext
		case startsRows(l):
			return rows
		case bytes.ContainsAny(l.text, "$!=") || !bytes.ContainsAny(l.text, ".*"):
			return readRLE
		default: // a row with a slip in it, or no pattern: its reader says where
			return rows
		}
	}
	return rows
}

// startsRows reports whether cells are drawn one to a character from here on.
// Dots and small o's could begin an RLE too, so then it reads further.
func startsRows(l *lines) bool {
	const enough = 100
	for range enough {
		if l.text[0] != '#' && l.text[0] != '!' && len(bytes.Trim(l.text, ".oO*")) > 0 {
			return false
		}
		if bytes.ContainsAny(l.text, "O*") || !l.next() {
			break
		}
	}
	return true
}
