package sweep

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
)

// Journal is the file of a sweep or of a shard. Rows are only ever appended, in
// order, so after a kill it holds a beginning of the finished file.
type Journal struct {
	plan   *Plan
	id     string
	shard  Shard
	file   *os.File
	done   uint64
	synced time.Time
}

// Open starts the file, or resumes it. It changes nothing in a file that holds
// anything but the first rows of this shard of this plan.
func Open(path string, plan *Plan, shard Shard) (*Journal, error) {
	if err := atomicfile.Check(path); err != nil {
		return nil, FileError{err}
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, FileError{err}
	}
	j := &Journal{plan: plan, id: plan.ID(), shard: shard, file: file, synced: time.Now()}
	if !claim(file) {
		err = badFile(path, "another sweep is writing it")
	} else {
		err = j.resume()
	}
	if err == nil {
		return j, nil
	}
	_ = file.Close() // the first error says more
	if errors.Is(err, errResaved) {
		if err = rewrite(path); err == nil {
			return Open(path, plan, shard)
		}
	}
	return nil, err
}

var errResaved = errors.New("the rows are the right ones, but in a spreadsheet's form")

func (j *Journal) resume() error {
	header := strings.Join(j.plan.Header(), ",") + "\n"
	beginning := make([]byte, len(header))
	if n, _ := j.file.ReadAt(beginning, 0); n < len(header) && strings.HasPrefix(header, string(beginning[:n])) {
		return j.continueAt(0, header)
	}
	end, err := j.countRows()
	if err != nil {
		return fmt.Errorf("%w; to resume, repeat the command that began it, or else choose another --out", err)
	}
	if !endsLine(j.file, end) {
		return j.continueAt(end, "\n")
	}
	return j.continueAt(end, "")
}

// countRows checks the rows that are there, and returns where they end.
func (j *Journal) countRows() (end int64, err error) {
	r, err := newReader(j.file.Name(), j.file)
	if err != nil {
		return 0, err
	}
	if first := j.plan.asFirstReleased(); slices.Equal(r.header, first.Header()) {
		j.plan = first // the file goes on with the columns that it has
	}
	if !slices.Equal(r.header, j.plan.Header()) {
		return 0, badFile(r.path, "it holds another sweep, with other columns")
	}
	for ; ; j.done++ {
		end = r.offset()
		switch ok, err := r.next(); {
		case !ok && err == nil && (r.mended || r.offset() != r.size): // as with a byte-order mark
			return 0, errResaved
		case !ok:
			return end, err
		case r.id != j.id:
			return 0, badFile(r.path, "it holds another sweep")
		case r.row != j.shard.row(j.done):
			return 0, r.fault("it has row %d where shard %s has row %d", r.row, j.shard, j.shard.row(j.done))
		}
	}
}

func (j *Journal) continueAt(offset int64, text string) error {
	if err := j.file.Truncate(offset); err != nil {
		return err
	}
	if _, err := j.file.Seek(offset, io.SeekStart); err != nil {
		return err
	}
	_, err := j.file.WriteString(text)
	return err
}

// Done returns how many rows the file has.
func (j *Journal) Done() uint64 { return j.done }

// Total returns how many it will have.
func (j *Journal) Total() uint64 { return j.shard.Rows(j.plan.Rows()) }

// append writes rows at once, which is enough to outlive a kill. It waits for
// the disk only now and then, so a power cut may cost some seconds of work.
func (j *Journal) append(jobs []job, results []lab.Result) error {
	var text bytes.Buffer
	var fields []string
	w := csv.NewWriter(&text)
	ruleText := j.plan.ruleText() // takes longer than a short run
	for i := range jobs {
		fields = j.plan.appendRecord(fields[:0], j.id, ruleText, &jobs[i], &results[i])
		_ = w.Write(fields) // a buffer takes everything
	}
	w.Flush()
	if _, err := j.file.Write(text.Bytes()); err != nil {
		return err
	}
	if j.done += uint64(len(jobs)); time.Since(j.synced) < 10*time.Second {
		return nil
	}
	j.synced = time.Now()
	return j.file.Sync()
}

// Close puts the rows on the disk.
func (j *Journal) Close() error { return cmp.Or(j.file.Sync(), j.file.Close()) }
