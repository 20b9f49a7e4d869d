package pattern

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
)

// source lends out a file's bytes, as often as they are wanted.
type source func(use func(*io.SectionReader) error) error

func memorySource(data []byte) source {
	return func(use func(*io.SectionReader) error) error {
		return use(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
	}
}

func isGzip(head []byte) bool { return bytes.HasPrefix(head, []byte{0x1f, 0x8b}) }

// stream lends out the contents from the start, unpacked if they are gzip.
func (s source) stream(j job, use func(io.Reader) error) error {
	return s(func(file *io.SectionReader) error {
		packed := &meter{r: file, job: j, size: file.Size()}
		r := bufio.NewReaderSize(packed, 32<<10)
		if head, _ := r.Peek(2); !isGzip(head) { // an error shows again on reading
			return use(r)
		}
		z, err := gzip.NewReader(r)
		if err != nil {
			return damaged(err)
		}
		return use(&unpacker{r: z, packed: packed})
	})
}

// length returns the size of the contents. For gzip that takes unpacking them,
// which also finds damage and bombs.
func (s source) length(j job) (n int64, err error) {
	packed, err := s.packed()
	if err != nil {
		return 0, err
	}
	if !packed {
		err = s(func(file *io.SectionReader) error { n = file.Size(); return nil })
		return n, err
	}
	err = s.stream(j, func(r io.Reader) (err error) {
		n, err = io.Copy(io.Discard, r)
		return err
	})
	return n, err
}

func (s source) packed() (packed bool, err error) {
	err = s(func(file *io.SectionReader) error {
		head, err := io.ReadAll(io.LimitReader(file, 2))
		packed = isGzip(head)
		return err
	})
	return packed, err
}

// meter counts the bytes read, and reports them as progress.
type meter struct {
	r          io.Reader
	job        job
	read, size int64
}

func (m *meter) Read(p []byte) (int, error) {
	if err := m.job.reached(m.read, m.size); err != nil {
		return 0, err
	}
	n, err := m.r.Read(p)
	m.read += int64(n)
	return n, err
}

// Packed data may grow to freeUnpacked bytes, and beyond that maxRatio times.
// Real patterns shrink 3 to 50 times, and bombs a thousand.
const (
	freeUnpacked = 32 << 20
	maxRatio     = 200
)

func isBomb(packed, unpacked int64) bool { return (unpacked-freeUnpacked)/maxRatio > packed }

func bombError(remedy string) error {
	return fmt.Errorf("it unpacks to over %d MiB and over %d times its size, like a compression bomb: if you trust it, %s", freeUnpacked>>20, maxRatio, remedy)
}

// unpacker reads gzip, and stops a bomb early.
type unpacker struct {
	r      io.Reader
	packed *meter
	read   int64
}

func (u *unpacker) Read(p []byte) (int, error) {
	if isBomb(u.packed.read, u.read) {
		return 0, bombError("unpack it with gunzip first")
	}
	n, err := u.r.Read(p)
	u.read += int64(n)
	if err != nil && !errors.Is(err, io.EOF) {
		err = damaged(err)
	}
	return n, err
}
