package cpuref_test

import (
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine/enginetest"
)

func TestConformance(t *testing.T) { enginetest.Run(t, enginetest.Reference) }

func TestKnobVectors(t *testing.T) { enginetest.KnobVectors(t, enginetest.Reference) }
