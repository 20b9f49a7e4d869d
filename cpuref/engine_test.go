package cpuref_test

import (
	"testing"

	"github.com/lifeplus/lifeplus/internal/enginetest"
)

func TestConformance(t *testing.T) { enginetest.Run(t, enginetest.Reference) }
