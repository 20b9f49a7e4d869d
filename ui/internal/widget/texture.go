//go:build cgo && !nogui

package widget

import (
	"image"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/gl/v4.1-core/gl"
)

// Texture is a picture on the GPU, magnified without blur. The zero value is empty.
type Texture struct {
	id   uint32
	size image.Point
	ref  *imgui.TextureRef
}

// ID returns OpenGL's name for the texture.
func (t *Texture) ID() uint32 { return t.id }

// Size returns the size in pixels.
func (t *Texture) Size() image.Point { return t.size }

// Ref returns the texture as ImGui takes it. It must not be empty.
func (t *Texture) Ref() imgui.TextureRef { return *t.ref }

// Resize gives the texture a size, and loses its picture if that is new.
func (t *Texture) Resize(size image.Point) {
	if t.id == 0 {
		gl.GenTextures(1, &t.id)
		t.ref = imgui.NewTextureRefTextureID(imgui.TextureID(t.id))
	}
	gl.BindTexture(gl.TEXTURE_2D, t.id)
	if size != t.size {
		t.size = size
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(size.X), int32(size.Y), 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST)
	}
}

// Put copies a picture that is not empty into the texture's corner.
func (t *Texture) Put(picture *image.RGBA) {
	gl.BindTexture(gl.TEXTURE_2D, t.id)
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(picture.Stride/4))
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, int32(picture.Rect.Dx()), int32(picture.Rect.Dy()), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(picture.Pix))
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, 0)
}

// Set makes the texture a copy of a picture that is not empty.
func (t *Texture) Set(picture *image.RGBA) {
	t.Resize(picture.Rect.Size())
	t.Put(picture)
}

// Close frees the texture and leaves it empty.
func (t *Texture) Close() {
	if t.id != 0 {
		gl.DeleteTextures(1, &t.id)
		t.ref.Destroy()
	}
	*t = Texture{}
}
