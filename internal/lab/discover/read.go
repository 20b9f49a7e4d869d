package discover

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/sys/text"
)

const (
	limitMiB  = 4
	mostFinds = 1000 // several times the niches that there are
)

// ErrOtherKind is the error of a file that holds no finds.
var ErrOtherKind = errors.New("it is not a file of finds, as 'lifeplus discover' writes")

// Named reports whether a file's name is one that finds may have, and no world.
func Named(path string) bool { return strings.EqualFold(filepath.Ext(path), ".csv") }

// Load reads a file of finds.
func Load(path string) (*Search, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	s, err := Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

// Read takes finds as they were written, or as a spreadsheet saved them. Rows and
// columns may have been moved, and columns added.
func Read(from io.Reader) (*Search, error) {
	data, err := text.ReadAll(from, limitMiB)
	if err != nil {
		return nil, err
	}
	at := markerSyntax.FindIndex(data)
	if at == nil {
		return nil, ErrOtherKind
	}
	headerAt := bytes.LastIndexAny(data[:at[0]], "\r\n") + 1
	table := sweep.NewCSVReader(bytes.NewReader(data[headerAt:]))
	table.TrimLeadingSpace = table.Comma != '\t'
	header, err := table.Read()
	if err != nil {
		return nil, ErrOtherKind
	}
	s, columns, err := readHeader(header)
	for err == nil {
		var fields []string
		if fields, err = table.Read(); err != nil || strings.TrimSpace(strings.Join(fields, "")) == "" {
			continue
		}
		r := row{columns: columns, fields: fields, ours: columnNames(s.format)}
		if s.Finds = append(s.Finds, r.find()); r.err != nil {
			line, _ := table.FieldPos(0)
			return nil, fmt.Errorf("line %d: %w", line+bytes.Count(data[:headerAt], []byte("\n")), r.err)
		}
		s.remarks.read(s.Finds[len(s.Finds)-1].Try, r.ours, header, fields)
		if len(s.Finds) > mostFinds {
			return nil, fmt.Errorf("it has more than the limit of %d finds", mostFinds)
		}
	}
	if !errors.Is(err, io.EOF) {
		return nil, err
	}
	s.lossy = len(bytes.Trim(data[:headerAt], ",; \t\r\n")) > 0
	return s, nil
}

func readHeader(header []string) (s *Search, columns []string, err error) {
	err = ErrOtherKind
	for _, name := range header {
		if name = strings.ToLower(strings.TrimSpace(name)); strings.HasPrefix(name, marker+" ") {
			s, err = parseState(name)
		}
		columns = append(columns, name)
	}
	return s, columns, err
}

// row reads fields by the names of their columns, and remembers the first fault.
type row struct {
	columns, fields []string
	ours            []string // the columns of the file's version
	err             error
}

var (
	markerSyntax = regexp.MustCompile("(?i)" + marker + " ")
	nicheSyntax  = regexp.MustCompile(`^[a-z]+-\d{1,4}$`)
)

func (r *row) find() Find {
	f := Find{Name: r.label("name"), About: r.label("about")}
	for _, kind := range listed {
		if strings.EqualFold(r.field("kind"), Word(kind)) {
			f.Kind = kind
		}
	}
	plain, err := ruletext.ParsePlain(r.field("rule"))
	if err != nil && r.err == nil {
		r.err = err
	}
	f.Rule, f.Niche = plain, strings.ToLower(r.field("niche"))
	r.expect("kind", slices.Contains(listed, f.Kind), "a kind of order")
	r.expect("niche", nicheSyntax.MatchString(f.Niche), "a niche")
	f.Seed, f.Try, f.Score = r.whole("seed"), r.whole("try"), r.share("score")
	patch := r.whole("patch")
	r.expect("patch", patch == 0 || patch == PatchSide, fmt.Sprint("0 or ", PatchSide))
	f.Patch = int(patch)
	for _, trait := range allTraits {
		if slices.Contains(r.ours, trait.Name) {
			*trait.Of(&f.Traits) = r.share(trait.Name)
		}
	}
	if slices.Contains(r.ours, "lasts") {
		f.Lasts = Verdict(strings.ToLower(r.field("lasts")))
		r.expect("lasts", slices.Contains([]Verdict{Untried, Lasting, Passing}, f.Lasts), "yes or no")
	}
	return f
}

func (r *row) field(name string) string {
	i := slices.Index(r.columns, name)
	if i >= 0 && i < len(r.fields) {
		return strings.TrimSpace(r.fields[i])
	}
	if r.err == nil {
		r.err = fmt.Errorf("the column %s is missing", name)
	}
	return ""
}

func (r *row) expect(name string, holds bool, what string) {
	if !holds && r.err == nil {
		r.err = fmt.Errorf("the %s %.60q is not %s", name, r.field(name), what)
	}
}

// label returns a field as one line.
func (r *row) label(name string) string {
	parts := func(c rune) bool { return unicode.IsSpace(c) || unicode.IsControl(c) }
	label := strings.Join(strings.FieldsFunc(r.field(name), parts), " ")
	if bare := strings.TrimPrefix(label, "'"); asText(bare) == label {
		return bare
	}
	return label
}

func (r *row) whole(name string) uint64 {
	n, err := strconv.ParseUint(r.field(name), 10, 64)
	r.expect(name, err == nil, "a whole number in plain digits; has a spreadsheet changed it?")
	return n
}

func (r *row) share(name string) measure.Share {
	value, err := strconv.ParseFloat(strings.Replace(r.field(name), ",", ".", 1), 64)
	r.expect(name, err == nil && math.Abs(value) <= 1, "a number from -1 to 1")
	return measure.Share(math.Round(value * float64(measure.One)))
}
