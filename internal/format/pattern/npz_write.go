package pattern

import (
	"archive/zip"
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"strings"
	"time"

	"github.com/lifeplus/lifeplus/life"
)

// npzVersion rises when an older program would resume a newer file wrongly.
// docs/files.md has the layout.
const npzVersion = 3

// versionFor returns the first version that holds a world. All that the third adds is states.
func versionFor(shape life.Shape) uint64 {
	if shape.Fading == 0 {
		return 2
	}
	return npzVersion
}

// layer is one of a saved world's large arrays.
type layer struct {
	name     string
	needs    life.Shape // the layers of a patch that holds it
	rowBytes func(width int) int
	bytes    func(life.Patch) []byte
}

func layersOf(shape life.Shape) []layer {
	packed := func(width int) int { return (width + 7) / 8 }
	whole := func(width int) int { return width }
	layers := []layer{{"cells", life.Shape{}, packed, func(p life.Patch) []byte { return p.Cells.Bits }}}
	if shape.TwoColors {
		layers = append(layers, layer{"colors", life.Shape{TwoColors: true}, packed, func(p life.Patch) []byte { return p.Colors.Bits }})
	}
	if shape.Ages {
		layers = append(layers, layer{"ages", life.Shape{Ages: true}, whole, func(p life.Patch) []byte { return p.Ages }})
	}
	if shape.Fading > 0 {
		layers = append(layers, layer{"states", life.Shape{Fading: 1}, whole, func(p life.Patch) []byte { return p.States }})
	}
	return layers
}

// layerNames is stored too, so that a lost array cannot pass for one never saved.
func layerNames(shape life.Shape) string {
	var names []string
	for _, l := range layersOf(shape) {
		names = append(names, l.name)
	}
	return strings.Join(names, ",")
}

func writeNPZ(j job, w *bufio.Writer, world World, about About) error {
	archive, shape, state := zip.NewWriter(w), world.Shape(), world.State()
	members := []smallArray{
		{"version", numberArray(versionFor(shape))},
		{"width", numberArray(uint64(shape.Width))},
		{"height", numberArray(uint64(shape.Height))},
		{"edge", textArray(shape.Edge.String())},
		{"rule", textArray(state.Rule().String())},
		{"seed", numberArray(state.Seed)},
		{"generation", numberArray(state.Generation)},
		{"layers", textArray(layerNames(shape))},
		{"name", textArray(about.Name)},
		{"author", textArray(about.Author)},
		{"comments", textArray(strings.Join(about.Comments, "\n"))},
	}
	if state.Grows.Any() {
		members = append(members, smallArray{"grows", textArray(state.Grows.String())})
	}
	for _, value := range append(members, planMembers(state.Plan)...) {
		if _, err := addMember(archive, value.name, value.data); err != nil {
			return err
		}
	}
	layers := layersOf(shape)
	for i, l := range layers {
		member, err := addMember(archive, l.name, arrayHeader("|u1", shape.Height, l.rowBytes(shape.Width)))
		if err != nil {
			return err
		}
		part := j.part(float64(i)/float64(len(layers)), float64(i+1)/float64(len(layers)))
		err = eachBand(part, world, l.needs, shape.Bounds(), func(band life.Patch, _ image.Point) error {
			_, err := member.Write(l.bytes(band))
			return err
		})
		if err != nil {
			return err
		}
	}
	if err := writeBookmark(archive, world); err != nil {
		return err
	}
	return archive.Close()
}

// addMember starts an array. It is not compressed, since a soup is noise and
// deflate is far slower than a disk, and its date is fixed, so that equal worlds
// give equal files.
func addMember(archive *zip.Writer, name string, start []byte) (io.Writer, error) {
	member, err := archive.CreateHeader(&zip.FileHeader{Name: name + ".npy", Method: zip.Store, Modified: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)})
	if err == nil {
		_, err = member.Write(start)
	}
	return member, err
}

func numberArray(n uint64) []byte { return binary.LittleEndian.AppendUint64(arrayHeader("<u8"), n) }

func textArray(text string) []byte {
	runes := []rune(text)
	if len(runes) == 0 {
		runes = []rune{0} // NumPy pads text with zeros, and has none of no length
	}
	data := arrayHeader(fmt.Sprintf("<U%d", len(runes)))
	for _, c := range runes {
		data = binary.LittleEndian.AppendUint32(data, uint32(c))
	}
	return data
}
