package sweep

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
)

// Files are those that a sweep or a merge writes: its rows, and two tables that follow from them.
type Files struct{ Out, Summary, Series string }

// claimTables lets a table replace only a table of its kind.
func (f *Files) claimTables(job *claim.Job) error {
	if f.Out != "" {
		f.Summary = cmp.Or(f.Summary, strings.TrimSuffix(f.Out, filepath.Ext(f.Out))+"-summary.csv")
	}
	err := cmp.Or(claim.Ending("--summary", f.Summary, ".csv"), claim.Ending("--series", f.Series, ".csv"))
	if err != nil {
		return err
	}
	const point = `^.*rule\W+width\W+height\W+runs\W+`
	return cmp.Or(
		job.Take(f.Summary, claim.Beginning("the summary of a sweep", regexp.MustCompile(point+"density"))),
		job.Take(f.Series, claim.Beginning("the series of a sweep", regexp.MustCompile(point+"generation"))))
}

// Merge claims the files for the job, and summarizes the shards at those paths. Out gets their rows.
func (f *Files) Merge(ctx context.Context, job *claim.Job, paths []string) (*Summary, error) {
	if err := cmp.Or(claim.Ending("--out", f.Out, ".csv"), f.claimTables(job)); err != nil {
		return nil, err
	}
	summary, err := Summarize(ctx, paths)
	if err != nil || f.Out == "" {
		return summary, err
	}
	err = job.Take(f.Out, func(out string) error {
		if len(paths) > 1 && slices.ContainsFunc(paths, func(path string) bool { return claim.Same(path, out) }) {
			return fmt.Errorf("%s is one of the shards", out)
		}
		r, err := firstRow(out)
		if err == nil && r.id != "" && r.id != summary.ID {
			return fmt.Errorf("%s holds another sweep", out)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return summary, atomicfile.Write(f.Out, func(w io.Writer) error { return Merge(ctx, w, paths) })
}

// WriteTables writes the summary and the series. One that fails does not cost the other.
func (f *Files) WriteTables(s *Summary) error {
	write := func(path string, table func(io.Writer) error) error {
		if path == "" {
			return nil
		}
		return atomicfile.Write(path, table)
	}
	err := write(f.Summary, s.WriteCSV)
	if f.Series != "" && len(s.Times) == 0 {
		return errors.Join(err, FileError{errors.New("these rows hold no time series: give the sweep --times log")})
	}
	return errors.Join(err, write(f.Series, s.WriteCourses))
}
