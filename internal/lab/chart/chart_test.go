package chart

import (
	"maps"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
)

func TestAnUnevenListInAnyOrder(t *testing.T) {
	var points []sweep.Point
	for _, text := range []string{"1", "0", "0.75"} {
		at := decimal.RequireFromString(text)
		points = append(points, sweep.Point{At: []decimal.Decimal{at}, Estimates: []lab.Estimate{{Value: 1 - at.InexactFloat64()}}})
	}
	want := map[float64][2]float64{0: {-0.125, 0.375}, 0.75: {0.375, 0.875}, 1: {0.875, 1.125}}
	if got := spans(points, 0); !maps.Equal(got, want) {
		t.Errorf("the patches span %v, want %v", got, want)
	}
	if !falls(points, 0) {
		t.Error("1 − x does not fall, so the legend would lie on it")
	}
}
