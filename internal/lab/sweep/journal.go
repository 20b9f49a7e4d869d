package sweep

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/internal/sys/words"
)

// Journal is the file of a sweep or of a shard. Rows are only ever appended, in
// order, so after a kill it holds a beginning of the finished file.
type Journal struct {
	plan   *Plan
	id     string
	shard  Shard
	path   string
	file   *os.File // while it runs
	done   uint64
	end    int64 // of the header and those rows; 0 if there is no header yet
	mended bool  // they are the right ones, but in a spreadsheet's form
	synced time.Time
}

// Open claims the file for the job, unless it holds anything but the first rows
// of this shard of this plan. It writes nothing yet.
func Open(job *claim.Job, path string, plan *Plan, shard Shard) (*Journal, error) {
	if err := claim.Ending("--out", path, ".csv"); err != nil {
		return nil, err
	}
	j := &Journal{plan: plan, id: plan.ID(), shard: shard, path: path}
	return j, job.Take(path, j.countRows)
}

func (j *Journal) header() string { return strings.Join(j.plan.Header(), ",") + "\n" }

// countRows checks the rows that are there, and finds where they end.
func (j *Journal) countRows(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // it was only read
	header := j.header()
	beginning := make([]byte, len(header))
	if n, _ := file.ReadAt(beginning, 0); n < len(header) && strings.HasPrefix(header, string(beginning[:n])) {
		return nil
	}
	r, err := newReader(path, file)
	if err != nil {
		return err
	}
	if err := j.adoptEarlier(r.header); err != nil {
		return err
	}
	const advice = "which only the command that began it resumes"
	if !slices.Equal(r.header, j.plan.Header()) {
		return badFile(path, "it holds another sweep, with other columns, %s", advice)
	}
	for j.done = 0; ; j.done++ {
		j.end = r.offset()
		switch ok, err := r.next(); {
		case !ok:
			j.mended = r.mended || r.offset() != r.size // as with a byte-order mark
			return err
		case r.id != j.id:
			return badFile(path, "it holds another sweep, %s", advice)
		case r.row != j.shard.row(j.done):
			return r.fault("it has row %d where shard %s has row %d", r.row, j.shard, j.shard.row(j.done))
		}
	}
}

// adoptEarlier lets the file of an earlier release go on with the columns and the meaning that it has.
func (j *Journal) adoptEarlier(header []string) error {
	first, err := firstRow(j.path)
	if err != nil {
		return err
	}
	for _, p := range j.plan.earlier() {
		if !slices.Equal(header, p.Header()) || first.id != "" && first.id != p.ID() {
			continue
		}
		if p.stalls && p.Measures.Has(measure.Avalanches) {
			return badFile(j.path, "an earlier release began it, whose avalanches stopped for good at any period "+
				"above 2: 'sweep merge' still reads it, but run the sweep again with another --out")
		}
		j.plan, j.id = p, p.ID()
		break
	}
	return nil
}

// begin opens the file at the end of its whole rows.
func (j *Journal) begin() (err error) {
	if j.mended {
		if err := cmp.Or(rewrite(j.path), j.countRows(j.path)); err != nil {
			return err
		}
	}
	if j.file, err = os.OpenFile(j.path, os.O_RDWR|os.O_CREATE, 0o666); err != nil {
		return err
	}
	text := ""
	if j.end == 0 {
		text = j.header()
	} else if !endsLine(j.file, j.end) {
		text = "\n"
	}
	j.synced = time.Now()
	_, err = j.file.Seek(j.end, io.SeekStart)
	if err = cmp.Or(err, j.file.Truncate(j.end)); err == nil {
		_, err = j.file.WriteString(text)
	}
	return err
}

// Resumed says how far an earlier job has come. It is empty for a new sweep.
func (j *Journal) Resumed() string {
	if j.done == 0 {
		return ""
	}
	rows := words.Plural(int(j.total()), "row")
	return fmt.Sprintf("%s with seed %d; %s has %d of them already", rows, j.plan.Seed, j.path, j.done)
}

// total returns how many rows the file will have.
func (j *Journal) total() uint64 { return j.shard.Rows(j.plan.Rows()) }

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
