package atlas

import (
	"image"
	"math"
	"testing"

	"github.com/lifeplus/lifeplus/cpuref"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/life"
)

func sliderPlane(tiles int) Plane {
	return Plane{Along(rule.Birth(3)), Along(rule.Survival(4)), tiles}
}

func TestValuesStayDistinctAtAnyZoom(t *testing.T) {
	for _, tiles := range []int{5, 6, 9, 11} {
		for _, around := range sliderPlane(tiles).All() {
			for p, wider := sliderPlane(tiles), (Plane{}); p != wider; p, wider = p.Zoom(around, around), p {
				for i := 1; i < tiles; i++ {
					value := p.X.Value(i, tiles)
					if value.Threshold() <= p.X.Value(i-1, tiles).Threshold() || math.Abs(p.X.Place(value, tiles)-float64(i)) > 0.11 {
						t.Fatalf("%+v: tile %d has %s", p, i, value)
					}
				}
			}
		}
	}
}

func TestATileLooksLikeItsRuleRunAlone(t *testing.T) {
	host, news := machine.NewHost(machine.Options{}), make(chan struct{}, 2)
	defer host.Close()
	live := Start(host, func() { news <- struct{}{} })
	defer live.Close()
	live.Show(Request{Setup: Setup{sliderPlane(5), life.MustRule("B6/S23"), 100}, Paused: true})
	<-news
	frame, err := live.Frame()
	if err != nil {
		t.Fatal(err)
	}

	shape := life.Shape{Width: Side, Height: Side, Ages: true}
	e, err := cpuref.New(shape, life.State{Rule: life.MustRule("B6,3=0.5/S23,4=0.75"), Seed: 100 + 3*5 + 2})
	if err != nil || e.Fill(life.MustProb("0.5")) != nil || e.Step(frame.Generation) != nil {
		t.Fatal("the reference did not run")
	}
	want, err := picture.Of(engine.Adapt(e, engine.Info{}), picture.View{Area: shape.Bounds(), Scale: 1, Palette: picture.Rainbow()})
	if err != nil {
		t.Fatal(err)
	}
	for i := range Side * Side {
		cell := image.Pt(i%Side, i/Side)
		if got := frame.Picture.RGBAAt(2*Side+cell.X, 3*Side+cell.Y); got != want.RGBAAt(cell.X, cell.Y) {
			t.Fatalf("cell %v is %v, want %v", cell, got, want.RGBAAt(cell.X, cell.Y))
		}
	}
}
