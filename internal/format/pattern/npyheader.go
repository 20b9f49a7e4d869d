package pattern

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
)

const npyMagic = "\x93NUMPY"

// array is the header of a NumPy array. The Go libraries for the format hold
// whole arrays in memory and trust their headers, so we read it ourselves.
type array struct {
	spins     bool // every item is −1, which is an empty cell, or +1
	kind      byte // b, i, u, f or U
	itemSize  int  // in bytes
	bigEndian bool
	fortran   bool // columns are stored one after the other
	shape     []int
	offset    int64 // of the data
}

var (
	npyType    = regexp.MustCompile(`['"]descr['"]\s*:\s*['"]([<>|=])([biufU])(\d{1,7})['"]`)
	npyFortran = regexp.MustCompile(`['"]fortran_order['"]\s*:\s*(True|False)`)
	npyShape   = regexp.MustCompile(`['"]shape['"]\s*:\s*\(([\d\s,L]*)\)`)
	digits     = regexp.MustCompile(`\d+`)

	errCutShort = damaged(errors.New("it is cut short"))
)

// readFull is io.ReadFull with an error for people.
func readFull(r io.Reader, p []byte) error {
	_, err := io.ReadFull(r, p)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errCutShort
	}
	return err
}

func readArrayHeader(r io.Reader) (array, error) {
	start := make([]byte, len(npyMagic)+2)
	if err := readFull(r, start); err != nil {
		return array{}, err
	}
	var length [4]byte
	lengthSize := 4
	switch version := start[len(npyMagic)]; {
	case !strings.HasPrefix(string(start), npyMagic) || version == 0:
		return array{}, damaged(errors.New("an array lacks NumPy's mark"))
	case version == 1:
		lengthSize = 2
	case version > 3:
		return array{}, fmt.Errorf("version %d of NumPy's format is newer than this program knows", version)
	}
	if err := readFull(r, length[:lengthSize]); err != nil {
		return array{}, err
	}
	size := binary.LittleEndian.Uint32(length[:])
	if size >= 1<<16 {
		return array{}, damaged(errors.New("an array's header is too long"))
	}
	text := make([]byte, size)
	if err := readFull(r, text); err != nil {
		return array{}, err
	}
	a, err := parseArrayHeader(string(text))
	a.offset = int64(len(start) + lengthSize + len(text))
	return a, err
}

func parseArrayHeader(text string) (array, error) {
	kind, fortran, shape := npyType.FindStringSubmatch(text), npyFortran.FindStringSubmatch(text), npyShape.FindStringSubmatch(text)
	if fortran == nil || shape == nil {
		return array{}, damaged(errors.New("an array's header cannot be read"))
	}
	if kind == nil {
		return array{}, errArrayType
	}
	a := array{kind: kind[2][0], bigEndian: kind[1] == ">", fortran: fortran[1] == "True"}
	if a.itemSize, _ = strconv.Atoi(kind[3]); a.kind == 'U' { // seven digits at most
		a.itemSize *= 4
	}
	for _, side := range digits.FindAllString(shape[1], -1) {
		n, _ := strconv.Atoi(side) // too many digits give the largest int
		a.shape = append(a.shape, n)
	}
	return a, nil
}

var errArrayType = errors.New("the array must hold booleans, integers or floats of up to 64 bits: convert it with astype(\"uint8\")")

// arrayHeader returns the bytes that begin an array of that NumPy type, with no
// sides for a single value.
func arrayHeader(dtype string, sides ...int) []byte {
	var shape []string
	for _, n := range sides {
		shape = append(shape, strconv.Itoa(n))
	}
	if len(sides) == 1 { // Python's tuple of one ends in a comma
		shape = append(shape, "")
	}
	text := fmt.Sprintf("{'descr': '%s', 'fortran_order': False, 'shape': (%s), }", dtype, strings.Join(shape, ", "))
	const prefix, alignment = len(npyMagic) + 4, 64
	text += strings.Repeat(" ", alignment-1-(prefix+len(text))%alignment) + "\n"
	return append(binary.LittleEndian.AppendUint16([]byte(npyMagic+"\x01\x00"), uint16(len(text))), text...)
}
