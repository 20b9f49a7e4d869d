//go:build !cgo

package machine

import (
	"errors"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
)

func TestTheStaticProgramTakesTheCPUWithoutANote(t *testing.T) {
	host := NewHost(Options{})
	defer host.Close()
	if info := host.Describe(Auto); info.Name != engine.CPU || info.Note != "" {
		t.Errorf("auto gives %+v", info)
	}
	if info := host.Describe(GPU); !errors.Is(info.Err, errNoOpenGL) {
		t.Errorf("gpu gives %+v", info)
	}
}
