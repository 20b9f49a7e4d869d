package pattern

import (
	"archive/zip"
	"errors"
	"io"
)

// Bookmarked is a world with the place that its time series has reached. An
// .npz keeps both, so that no kill can part them; other formats keep the world.
type Bookmarked struct {
	World
	Bookmark []byte
	Origin   uint64 // of a run with checkpoints: see package checkpoint
}

const bookmarkArray = "series"

func writeBookmark(archive *zip.Writer, world World) error {
	marked, _ := world.(Bookmarked)
	if marked.Origin != 0 {
		if _, err := addMember(archive, "origin", numberArray(marked.Origin)); err != nil {
			return err
		}
	}
	if marked.Bookmark == nil {
		return nil
	}
	member, err := addMember(archive, bookmarkArray, arrayHeader("|u1", len(marked.Bookmark)))
	if err == nil {
		_, err = member.Write(marked.Bookmark)
	}
	return err
}

// Bookmark returns that of a saved world, or nil if it has none.
func (p *Pattern) Bookmark() (bookmark []byte, err error) {
	if p.saved == nil {
		return nil, nil
	}
	err = p.saved.archive(func(a *archive) error {
		if a.find(bookmarkArray) == nil {
			return nil
		}
		r, err := a.open(bookmarkArray)
		if err != nil {
			return err
		}
		header, err := readArrayHeader(r)
		if err != nil {
			return err
		}
		limit := 1<<20 + 5*(p.Box.X+64)*p.Box.Y // more than any measures keep
		if bookmark, err = io.ReadAll(io.LimitReader(r, int64(limit))); err != nil {
			return damaged(err)
		}
		if len(header.shape) != 1 || header.shape[0] != len(bookmark) {
			return damaged(errors.New("its series' bookmark has the wrong size"))
		}
		return nil
	})
	return bookmark, err
}
