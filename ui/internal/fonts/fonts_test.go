package fonts

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/flopp/go-findfont"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

func TestAFontIsFoundOnlyForLettersThatAreLacking(t *testing.T) {
	defer func(before []*sfnt.Font) { inUse = before }(inUse)
	damaged := filepath.Join(t.TempDir(), "a-sans.ttf")
	if err := os.WriteFile(damaged, goregular.TTF[:999], 0o600); err != nil {
		t.Fatal(err)
	}
	searches := 0
	files := func() []string {
		searches++
		return append([]string{damaged}, findfont.List()...)
	}
	if found := find([]rune("é→ж…"), files); len(found) > 0 || searches > 0 {
		t.Errorf("the window's own letters took %d fonts and %d searches", len(found), searches)
	}
	found := find([]rune("方块\U000E0100"), files)
	if len(found) == 0 || len(lacking(firstFace(bytes.NewReader(found[0])), []rune("方"))) > 0 {
		t.Fatal("no font for Chinese was found: the test needs one, such as Debian's fonts-droid-fallback")
	}
	if again := find([]rune("静物"), files); len(again) > 0 {
		t.Error("a second font was added for the same script")
	}
}
