package series

import (
	"bytes"
	"cmp"
	"hash/crc32"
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

// rowFile grows in place by whole lines, so that it outlives a kill.
type rowFile struct {
	file    *os.File
	written extent
	waiting []byte
	flushed time.Time
}

// openRows keeps that much of the file, and appends to it.
func openRows(path string, kept extent) (*rowFile, error) {
	if kept.Bytes == 0 { // a new file, in case another run is still writing the old one
		if err := atomicfile.WriteText(path, ""); err != nil {
			return nil, err
		}
	} else if err := os.Truncate(path, kept.Bytes); err != nil {
		return nil, atomicfile.Failure(path, err)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return nil, atomicfile.Failure(path, err)
	}
	return &rowFile{file: file, written: kept}, nil
}

func (f *rowFile) add(line string) error {
	f.waiting = append(f.waiting, line...)
	if len(f.waiting) < 64<<10 && time.Since(f.flushed) < time.Second {
		return nil
	}
	return f.flush()
}

func (f *rowFile) flush() error {
	n, err := f.file.Write(f.waiting)
	wholeLines := f.waiting[:bytes.LastIndexByte(f.waiting[:n], '\n')+1]
	_, _ = f.written.Write(wholeLines)
	f.waiting, f.flushed = f.waiting[:0], time.Now()
	if err != nil {
		_ = os.Truncate(f.file.Name(), f.written.Bytes) // half a row would read as a wrong one
	}
	return f.named(err)
}

func (f *rowFile) sync() error {
	if err := f.flush(); err != nil {
		return err
	}
	return f.named(f.file.Sync())
}

func (f *rowFile) close() error { return cmp.Or(f.sync(), f.named(f.file.Close())) }

func (f *rowFile) named(err error) error {
	if err == nil {
		return nil
	}
	return atomicfile.Failure(f.file.Name(), err)
}
