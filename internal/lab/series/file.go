package series

import (
	"bytes"
	"cmp"
	"hash/crc32"
	"io"
	"os"
	"time"

	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
)

// extent names the beginning of a file by its length and checksum.
type extent struct {
	Bytes int64
	Sum   uint32
}

func (e *extent) Write(p []byte) (int, error) {
	e.Bytes += int64(len(p))
	e.Sum = crc32.Update(e.Sum, crc32.IEEETable, p)
	return len(p), nil
}

// rowFile grows in place by whole lines, so that it outlives a kill. It never
// overwrites: lines that the file has already are passed over, and where it has
// others it is set aside.
type rowFile struct {
	file     *os.File
	written  extent
	later    int64 // the bytes that the file has beyond those
	waiting  []byte
	flushed  time.Time
	setAside func() (string, error)
}

// open goes on after what is written.
func (f *rowFile) open(path string) (err error) {
	if f.file, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666); err != nil {
		return atomicfile.Failure(path, err)
	}
	size, err := f.file.Seek(0, io.SeekEnd)
	f.later = size - f.written.Bytes
	return f.named(err)
}

func (f *rowFile) add(line string) error {
	f.waiting = append(f.waiting, line...)
	if len(f.waiting) < 64<<10 && time.Since(f.flushed) < time.Second {
		return nil
	}
	return f.flush()
}

func (f *rowFile) flush() error {
	lines := f.waiting
	f.waiting, f.flushed = f.waiting[:0], time.Now()
	there := make([]byte, min(f.later, int64(len(lines))))
	if _, err := f.file.ReadAt(there, f.written.Bytes); err != nil {
		return f.named(err)
	}
	if bytes.HasPrefix(lines, there) {
		_, _ = f.written.Write(there)
		f.later -= int64(len(there))
		lines = lines[len(there):]
	} else if err := f.cut(); err != nil {
		return err
	}
	n, err := f.file.Write(lines)
	_, _ = f.written.Write(lines[:bytes.LastIndexByte(lines[:n], '\n')+1])
	if err != nil && f.later == 0 {
		_ = f.file.Truncate(f.written.Bytes) // half a row would read as a wrong one
	}
	return f.named(err)
}

// cut sets the file aside, and goes on in a copy that lacks the later bytes.
func (f *rowFile) cut() error {
	path := f.file.Name()
	_ = f.file.Close() // it has only been read, and Windows renames no open file
	aside, err := f.setAside()
	if err != nil {
		return err
	}
	err = atomicfile.Write(path, func(w io.Writer) error {
		old, err := os.Open(aside)
		if err != nil {
			return err
		}
		_, err = io.CopyN(w, old, f.written.Bytes)
		return cmp.Or(err, old.Close())
	})
	if err != nil {
		return err
	}
	return f.open(path)
}

func (f *rowFile) sync() error {
	if err := f.flush(); err != nil {
		return err
	}
	return f.named(f.file.Sync())
}

func (f *rowFile) named(err error) error {
	if err == nil {
		return nil
	}
	return atomicfile.Failure(f.file.Name(), err)
}
