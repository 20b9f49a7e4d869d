package sweep

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"github.com/lifeplus/lifeplus/internal/formula"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
	"github.com/lifeplus/lifeplus/life"
)

// This file undoes what a spreadsheet does to rows that it saves.

// separator returns the first that a file uses. No column's name holds one.
func separator(file *bufio.Reader) rune {
	beginning, _ := file.Peek(256) // a shorter file gives what it has
	if i := bytes.IndexAny(beginning, ",;\t"); i >= 0 {
		return rune(beginning[i])
	}
	return ','
}

// withNewlines returns the file with LF for its line ends if they are bare CRs,
// as in Excel's "CSV (Macintosh)".
func withNewlines(file *bufio.Reader) (text io.Reader, changed bool) {
	beginning, _ := file.Peek(file.Size()) // a shorter file gives what it has
	if !bytes.Contains(beginning, []byte("\r")) || bytes.Contains(beginning, []byte("\n")) {
		return file, false
	}
	return transform.NewReader(file, runes.Map(func(c rune) rune {
		if c == '\r' {
			return '\n'
		}
		return c
	})), true
}

const maxRowBytes = 1 << 20

var errLongRow = errors.New("a line is above the limit of 1 MiB, so these are not a sweep's rows")

// record reads the next line that holds anything, without empty columns at its end.
func (r *reader) record() (fields []string, err error) {
	r.budget.N = maxRowBytes
	for len(fields) == 0 {
		fields, err = r.csv.Read()
		if r.budget.N == 0 {
			return nil, errLongRow
		}
		if err != nil {
			return nil, err
		}
		for i := range fields {
			fields[i] = strings.TrimSpace(fields[i])
		}
		for len(fields) > 0 && fields[len(fields)-1] == "" {
			fields = fields[:len(fields)-1]
		}
	}
	return fields, nil
}

// seedColumns are the places of a row's seed and of what it is derived from.
// The width and height follow the rule, and the run comes before the seed.
type seedColumns struct{ rule, fill, seed int }

func findSeedColumns(header []string) seedColumns {
	return seedColumns{slices.Index(header, "rule"), slices.Index(header, Fill), slices.Index(header, "seed")}
}

// countColumn matches those in which 1.000 would be a thousand, and not one.
var countColumn = regexp.MustCompile(`^(warmup|steps|avalanches|\w+_at|(population|changed|duration|size)_\d+)$`)

// mend gives the row last read its decimal points back, and the digits of its seed.
func (r *reader) mend() error {
	f, c := r.fields, r.seeds
	for i := range len(f) - planColumns {
		if r.csv.Comma != ',' && i != c.rule {
			f[i] = strings.Replace(f[i], ",", ".", 1)
		}
		if n := len(f[i]); n > 4 && f[i][n-4] == '.' && i > c.seed && countColumn.MatchString(r.header[i]) {
			return r.fault("its %s, %.60q, is not a whole number in plain digits", r.header[i], f[i])
		}
	}
	width, widthErr := strconv.Atoi(f[c.rule+1])
	height, heightErr := strconv.Atoi(f[c.rule+2])
	fill, fillErr := life.ParseProb(f[c.fill])
	run, runErr := strconv.ParseUint(f[c.seed-1], 10, 64)
	written, seedErr := strconv.ParseFloat(f[c.seed], 64)
	if seedErr != nil { // its digits may be in groups
		written, seedErr = strconv.ParseFloat(strings.Join(strings.FieldsFunc(f[c.seed], separatesDigits), ""), 64)
	}
	for i, err := range []error{widthErr, heightErr, fillErr, runErr, seedErr} {
		if column := []int{c.rule + 1, c.rule + 2, c.fill, c.seed - 1, c.seed}[i]; err != nil {
			return r.fault("its %s, %.60q, cannot be read as one", r.header[column], f[column])
		}
	}
	const rounding = 1e-4 // spreadsheets keep six digits or more
	seed := RowSeed(r.seed, life.Shape{Width: width, Height: height}, f[c.rule], fill, run)
	if !(math.Abs(written-float64(seed)) <= rounding*float64(seed)) {
		return r.fault("the seed %s does not follow from the row and its sweep_seed %d; if a spreadsheet has rounded that, put its digits back", f[c.seed], r.seed)
	}
	if exact := whole(seed); f[c.seed] != exact {
		f[c.seed], r.mended = exact, true
	}
	return nil
}

// checkKnobs refuses a row whose knobs do not give its rule, for which its seed vouches.
// A spreadsheet saves numbers as it shows them, which may be rounded.
func (r *reader) checkKnobs() error {
	axes := r.seeds.rule
	if slices.Equal(r.point, r.fields[:axes+1]) {
		return nil
	}
	if r.recipe == nil {
		text, _, _ := strings.Cut(r.fields[len(r.fields)-planColumns], startMark)
		recipe, err := ruletext.ParseWithFlags(text)
		if err != nil {
			return r.fault("its sweep_rule cannot be read: %w", err)
		}
		r.recipe = &recipe.Recipe
	}
	values := r.recipe.Values(0)
	for a, name := range r.header[:axes] {
		value, err := formula.ParseNumber(r.fields[a])
		if err != nil {
			return r.fault("its %s: %w", name, err)
		}
		r.mended = r.mended || r.fields[a] != value.String()
		values[name], r.fields[a] = value, value.String()
	}
	rule, err := r.recipe.Rule.At(values)
	if err != nil || rule.String() != r.fields[axes] {
		return r.fault("its rule %.80s does not follow from its knobs %v = %v; "+
			"if a spreadsheet has rounded or removed one, put it back", r.fields[axes], r.header[:axes], r.fields[:axes])
	}
	r.point = r.fields[:axes+1]
	return nil
}

func separatesDigits(c rune) bool { return !unicode.IsDigit(c) }

// rewrite replaces a file with its mended rows, so that new ones can follow them.
func rewrite(path string) error {
	return atomicfile.Write(path, func(out io.Writer) error {
		r, err := openReader(path)
		if err != nil {
			return err
		}
		defer r.close()
		w := csv.NewWriter(out)
		for fields, more := r.header, true; more; fields = r.fields {
			_ = w.Write(fields) // a failure lasts, and Error returns it
			more, err = r.next()
		}
		w.Flush()
		return cmp.Or(err, w.Error())
	})
}
