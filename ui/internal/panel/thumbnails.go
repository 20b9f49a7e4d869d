//go:build cgo && !nogui

package panel

import (
	"image"

	"github.com/lifeplus/lifeplus/ui/internal/thumbs"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// thumbnails are textures whose pictures are made in the background.
type thumbnails[K comparable] struct {
	wake     func()
	shelf    *thumbs.Shelf[K]
	textures map[K]*widget.Texture
}

func newThumbnails[K comparable](wake func()) thumbnails[K] {
	return thumbnails[K]{wake, thumbs.NewShelf[K](wake), map[K]*widget.Texture{}}
}

// get returns nil until draw has made the picture.
func (t thumbnails[K]) get(key K, draw func() *image.RGBA) *widget.Texture {
	if t.textures[key] == nil {
		if picture := t.shelf.Get(key, draw); picture != nil {
			t.textures[key] = &widget.Texture{}
			t.textures[key].Set(picture)
		}
	}
	return t.textures[key]
}

func (t thumbnails[K]) close() {
	for _, texture := range t.textures {
		texture.Close()
	}
}
