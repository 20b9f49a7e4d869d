package gallery

import (
	"context"
	"image"
	"io"
	"regexp"
	"runtime"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/format/page"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/parallel"
)

// WritePage writes one web page with all these entries. It opens with the one named first, or else the earliest.
func WritePage(ctx context.Context, w io.Writer, entries []Entry, first string) error {
	worlds := make([]*page.World, len(entries))
	err := parallel.Each(len(entries), runtime.GOMAXPROCS(0), func(i int) (err error) {
		worlds[i], err = entries[i].forPage(ctx)
		return err
	})
	if err != nil {
		return err
	}
	var sections []page.Section
	opening := worlds[0]
	for i, e := range entries {
		if i == 0 || e.Section != entries[i-1].Section {
			sections = append(sections, page.Section{Title: e.Section})
		}
		last := &sections[len(sections)-1]
		last.Worlds = append(last.Worlds, worlds[i])
		if e.Name == first {
			opening = worlds[i]
		}
	}
	return page.WriteGallery(w, opening, sections)
}

var words = regexp.MustCompile(`[a-z0-9]+`)

// forPage returns the entry as its soup, which takes a few bytes. The page takes the steps to its prime.
func (e Entry) forPage(ctx context.Context) (*page.World, error) {
	const thumbnailSide = 128
	o := e.Start
	o.Ages = new(false) // a page shows ages in any case, and is quicker where it need not keep them exact
	s, err := start.New(o, nil)
	if err != nil {
		return nil, err
	}
	soup, err := cpu.New(s.Shape, s.State, cpu.Options{Brief: true})
	if err != nil {
		return nil, err
	}
	defer soup.Close()
	if err := s.Load(ctx, soup, nil); err != nil {
		return nil, err
	}
	s.Name, s.Comments, s.Look = e.Name, []string{e.About}, e.Look
	w, err := page.Prepare(ctx, soup, s.About)
	if err != nil {
		return nil, err
	}
	thumbnail, err := e.Thumbnail(ctx, image.Pt(thumbnailSide, thumbnailSide), picture.Look{})
	if err != nil {
		return nil, err
	}
	w.Key = strings.Join(words.FindAllString(strings.ToLower(strings.ReplaceAll(e.Name, "'", "")), -1), "-")
	w.Poster, w.Prime, w.Speed = page.Embedded(thumbnail), e.Steps, e.Speed
	return w, nil
}
