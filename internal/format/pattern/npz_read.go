package pattern

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

func readNPZ(j job, src source, p *Pattern) error {
	src, err := src.unpacked(j)
	if err != nil {
		return err
	}
	var lone *zip.File
	err = src.archive(func(a *archive) error {
		switch {
		case a.find("version") != nil || a.find("layers") != nil:
			return a.readWorld(src, p)
		case len(a.files) == 1 && strings.HasSuffix(a.files[0].Name, ".npy"):
			lone = a.files[0]
			return nil
		}
		return errors.New("this zip archive holds neither a saved world nor one single NumPy array: unpack it and open a file from it")
	})
	if err != nil || lone == nil {
		return err
	}
	return p.setArray(int64(lone.UncompressedSize64), func(use func(io.Reader) error) error {
		return src.archive(func(a *archive) error {
			r, err := a.open(strings.TrimSuffix(lone.Name, ".npy"))
			if err != nil {
				return err
			}
			return use(r)
		})
	})
}

// unpacked returns the contents of gzip in memory, since zip needs to seek.
func (s source) unpacked(j job) (source, error) {
	if packed, err := s.packed(); err != nil || !packed {
		return s, err
	}
	var data bytes.Buffer
	err := s.stream(j, func(r io.Reader) error { return readAll(&data, r) })
	return memorySource(data.Bytes()), err
}

// archive reads the arrays of an .npz.
type archive struct {
	files []*zip.File
	err   error // the first from number or text
}

func (s source) archive(use func(*archive) error) error {
	return s(func(file *io.SectionReader) error {
		z, err := zip.NewReader(file, file.Size())
		if err != nil {
			return damaged(errors.New("its table of contents is missing or unreadable, as when a file is cut short"))
		}
		for _, f := range z.File {
			if f.UncompressedSize64 > 1<<62 || f.Method == zip.Store && f.UncompressedSize64 > uint64(file.Size()) {
				return errCutShort
			}
			if isBomb(file.Size(), int64(f.UncompressedSize64)) {
				return bombError("save it with numpy.savez and not savez_compressed")
			}
		}
		return use(&archive{files: z.File})
	})
}

func (a *archive) find(name string) *zip.File {
	if i := slices.IndexFunc(a.files, func(f *zip.File) bool { return f.Name == name+".npy" }); i >= 0 {
		return a.files[i]
	}
	return nil
}

// open returns an array's bytes, which hold nothing that needs closing.
func (a *archive) open(name string) (io.Reader, error) {
	f := a.find(name)
	if f == nil {
		return nil, damaged(fmt.Errorf("it lacks the array %q", name))
	}
	r, err := f.Open()
	if err != nil {
		return nil, damaged(err)
	}
	return r, nil
}

// value returns an array of one item, of one of those kinds.
func (a *archive) value(name, kinds string) (header array, item []byte) {
	r, err := a.open(name)
	var data []byte
	if err == nil {
		// All of it first, so that its sum is checked before it is believed.
		data, err = io.ReadAll(io.LimitReader(r, 8*maxCommentBytes))
		if err != nil {
			err = damaged(err)
		}
	}
	if err == nil {
		header, err = readArrayHeader(bytes.NewReader(data))
		item = data[header.offset:]
	}
	if err == nil && (len(header.shape) > 0 || !strings.ContainsRune(kinds, rune(header.kind)) || len(item) != header.itemSize || header.kind != 'U' && len(item) > 8) {
		err = damaged(fmt.Errorf("%q has the wrong type", name))
	}
	if a.err = cmp.Or(a.err, err); err != nil {
		return array{}, nil
	}
	return header, item
}

func (a *archive) number(name string) uint64 {
	header, item := a.value(name, "iu")
	return header.number(item)
}

func (a *archive) text(name string) string {
	header, item := a.value(name, "U")
	var text []rune
	for c := range slices.Chunk(item, 4) {
		text = append(text, rune(header.number(c)))
	}
	return strings.TrimRight(string(text), "\x00")
}

func errNewer(version, known uint64) error {
	return fmt.Errorf("it was saved by a newer Life+, in format version %d, "+
		"and this one reads up to version %d: update Life+", version, known)
}

func (a *archive) readWorld(src source, p *Pattern) error {
	version := a.number("version")
	if version > npzVersion {
		return errNewer(version, npzVersion)
	}
	layers := a.text("layers")
	shape := life.Shape{Width: int(a.number("width")), Height: int(a.number("height")), TwoColors: strings.Contains(layers, "colors"), Ages: strings.Contains(layers, "ages")}
	p.Format, p.Box, p.Whole, p.TwoColors, p.Ages = "saved world", shape.Bounds().Max, true, shape.TwoColors, shape.Ages
	p.Size, p.Rule, p.Seed, p.Generation = p.Box, a.text("rule"), new(a.number("seed")), a.number("generation")
	p.Name, p.Author = printable(a.text("name")), printable(a.text("author"))
	if a.find("origin") != nil {
		p.Origin = a.number("origin")
	}
	if comments := a.text("comments"); comments != "" {
		for line := range strings.SplitSeq(comments, "\n") {
			p.Comments = append(p.Comments, printable(line))
		}
	}
	edge, edgeErr := life.ParseEdge(a.text("edge"))
	if a.find("grows") != nil && edgeErr == nil {
		p.Grows, edgeErr = engine.ParseGrowth(a.text("grows"))
	}
	if a.err != nil {
		return a.err
	}
	if strings.Contains(layers, "states") {
		spec, err := ruletext.Parse(p.Rule)
		if err != nil {
			return damaged(err)
		}
		shape = shape.Under(spec.Rule)
		p.Fading = shape.Fading
	}
	if err := cmp.Or(edgeErr, shape.Validate(), life.CanStep(p.Generation, 0)); err != nil {
		return damaged(err)
	}
	if layers != layerNames(shape) {
		return damaged(fmt.Errorf("it has unknown layers, %.60q", layers))
	}
	if err := a.readPlan(version, p); err != nil {
		return err
	}
	p.Edge, p.saved = &edge, src
	p.draw = func(j job, put Put) error {
		return src.archive(func(a *archive) error { return a.draw(j, shape, put) })
	}
	_, err := a.openLayers(shape)
	return err
}

// openLayers returns the data of each layer, having checked that it is all there.
func (a *archive) openLayers(shape life.Shape) (readers []io.Reader, err error) {
	for _, l := range layersOf(shape) {
		r, err := a.open(l.name)
		if err != nil {
			return nil, err
		}
		header, err := readArrayHeader(r)
		if err != nil {
			return nil, damaged(fmt.Errorf("the header of %q is unreadable", l.name))
		}
		rowBytes := l.rowBytes(shape.Width)
		if header.kind != 'u' || header.itemSize != 1 || header.fortran || !slices.Equal(header.shape, []int{shape.Height, rowBytes}) ||
			a.find(l.name).UncompressedSize64 != uint64(header.offset)+uint64(shape.Height)*uint64(rowBytes) {
			return nil, damaged(fmt.Errorf("%q is not %d rows of %d bytes", l.name, shape.Height, rowBytes))
		}
		readers = append(readers, r)
	}
	return readers, nil
}

func (a *archive) draw(j job, shape life.Shape, put Put) error {
	readers, err := a.openLayers(shape)
	if err != nil {
		return err
	}
	for i, r := range readers {
		ahead := readAhead(r, min(1<<20, shape.Cells()))
		defer ahead.Close() //nolint:errcheck // a pipe's Close cannot fail
		readers[i] = ahead
	}
	return drawLayers(j, shape, readers, put)
}

// drawLayers reads the bytes of each of layersOf.
func drawLayers(j job, shape life.Shape, readers []io.Reader, put Put) error {
	for at, band := range shape.Bands() {
		for i, l := range layersOf(shape) {
			if _, err := io.ReadFull(readers[i], l.bytes(band)); err != nil {
				return damaged(err)
			}
		}
		planes.ClearPadding(band.Cells)
		if err := checkStates(band, at.Y, shape.Fading); err != nil {
			return err
		}
		if err := cmp.Or(put(band, at), j.reached(int64(at.Y), int64(shape.Height))); err != nil {
			return err
		}
	}
	for _, r := range readers {
		if err := finishReading(r); err != nil {
			return err
		}
	}
	return nil
}

// checkStates notices a script that has changed only one of the two arrays that say who is alive.
func checkStates(band life.Patch, top, fading int) error {
	width := band.Cells.Width
	for y := range len(band.States) / width {
		for x, state := range band.States[y*width:][:width] {
			switch {
			case int(state) > 1+fading:
				return beyondStates(int(state), fading)
			case band.Cells.At(x, y) != (state == 1):
				return damaged(fmt.Errorf(`"cells" and "states" disagree on whether cell %d,%d is alive`, x, top+y))
			}
		}
	}
	return nil
}

// readAhead reads and sums the next size bytes while the engine takes the last.
func readAhead(r io.Reader, size uint64) io.ReadCloser {
	out, in := io.Pipe()
	go func() {
		_, err := io.CopyBuffer(in, r, make([]byte, size))
		in.CloseWithError(err)
	}()
	return out
}
