package pattern

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
)

// Open reads a file of any format, which it tells by content and not by name.
func Open(ctx context.Context, path string, progress Progress) (*Pattern, error) {
	src, err := fileSource(ctx, path)
	if err != nil {
		return nil, blame(ctx, path, err)
	}
	return decode(job{ctx: ctx, progress: progress}, path, src)
}

// Read is Open for a stream, such as standard input. Messages call it name.
func Read(ctx context.Context, name string, r io.Reader, progress Progress) (*Pattern, error) {
	src, err := streamSource(ctx, r)
	if err != nil {
		return nil, blame(ctx, name, err)
	}
	return decode(job{ctx: ctx, progress: progress}, name, src)
}

// Parse is Open for text, such as the clipboard's. Messages call it name.
func Parse(name, text string) (*Pattern, error) {
	return decode(job{ctx: context.Background()}, name, memorySource([]byte(text)))
}

func decode(j job, name string, src source) (*Pattern, error) {
	p := &Pattern{File: name}
	read, err := detect(j, src)
	if err == nil {
		err = read(j, src, p)
	}
	if err != nil {
		return nil, blame(j.ctx, name, err)
	}
	return p, nil
}

// Limits on what is held in memory.
const (
	maxHeldFile = 16 << 20 // a larger file is read again when its cells are wanted
	maxStream   = 2 << 30
)

// maxHeldItems limits the formats that cannot be read by rows.
var maxHeldItems = 1 << 26

func fileSource(ctx context.Context, path string) (source, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close() //nolint:errcheck // only read
	first, err := f.Stat()
	switch {
	case err != nil:
		return nil, err
	case first.IsDir():
		return nil, errors.New("it is a folder, not a file")
	case !first.Mode().IsRegular() || first.Size() <= maxHeldFile:
		return streamSource(ctx, f)
	}
	return func(use func(*io.SectionReader) error) error {
		f, err := os.Open(path)
		if err != nil {
			return err
		}
		defer f.Close() //nolint:errcheck // only read
		if now, err := f.Stat(); err != nil || now.Size() != first.Size() || !now.ModTime().Equal(first.ModTime()) {
			return errChanged
		}
		return use(io.NewSectionReader(f, 0, first.Size()))
	}, nil
}

var errChanged = errors.New("the file has changed since it was opened")

// streamSource reads all of r. It reads on a goroutine of its own, since a pipe
// or a terminal may block for good.
func streamSource(ctx context.Context, r io.Reader) (source, error) {
	var data bytes.Buffer
	done := make(chan error, 1)
	go func() { done <- readAll(&data, r) }()
	select {
	case err := <-done:
		return memorySource(data.Bytes()), err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func readAll(data *bytes.Buffer, r io.Reader) error {
	if _, err := data.ReadFrom(io.LimitReader(r, headSize)); err != nil || data.Len() < headSize {
		return err
	}
	if head := data.Bytes(); !isText(head) && !isGzip(head) && binaryFormat(head) == nil {
		return errNoPattern
	}
	if _, err := data.ReadFrom(io.LimitReader(r, maxStream)); err != nil {
		return err
	}
	if data.Len() > maxStream {
		return fmt.Errorf("a stream may hold up to %d GiB: save it as a file and open that", maxStream>>30)
	}
	return nil
}
