package atlas

import (
	"image"
	"math"
	"strings"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/engine/reference"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

func sliderPlane(tiles int) Plane {
	return Plane{Along(life.Birth(3)), Along(life.Survival(4)), tiles}
}

func threshold(chance decimal.Decimal) uint64 { return life.MustProb(chance.String()).Threshold() }

func TestAKnobIsAnAxis(t *testing.T) {
	spec, err := ruletext.ParseWithFlags("B3=(t/4)/S23,4=s --set t=1 --set s=0.3")
	base := spec.Recipe
	if err != nil {
		t.Fatal(err)
	}
	along := func(to int64) Plane {
		return Plane{AlongKnob("t", decimal.New(2, 0), decimal.New(to, 0)), Along(life.Survival(2)), 5}
	}
	if got, err := along(4).Recipe(base, image.Pt(2, 1)).At(0); got != life.MustRule("B3=0.75/S3,2=0.25,4=0.3") {
		t.Errorf("a tile has %s, %v", got, err)
	}
	const want = "B3=(t/4)/S3,2=s2,4=s --across t=2.5:3 --up s2=0.5:1 --set s=0.3"
	if got := along(4).Zoom(image.Pt(1, 2), image.Pt(2, 4)).Landscape(base).String(); got != want {
		t.Errorf("the landscape is %s", got)
	}
	if got := AlongKnob("t", decimal.New(311764706, -9), decimal.New(1, 0)).Value(1, 9); got.String() != "0.398" {
		t.Errorf("a knob's value is too long to read: %s", got)
	}

	host, news := machine.NewHost(machine.Options{}), make(chan struct{}, 2)
	defer host.Close()
	live := Start(host, func() { news <- struct{}{} })
	defer live.Close()
	live.Show(Request{Setup: Setup{along(6), base, 1}, Paused: true})
	<-news
	if _, err := live.Frame(); err == nil || !strings.Contains(err.Error(), "with t=5, B3=(t/4) is 1.25") {
		t.Errorf("a range with no rules gives %v", err)
	}
	live.Show(Request{Setup: Setup{along(4), base, 1}, Paused: true})
	<-news
	if frame, err := live.Frame(); frame == nil {
		t.Errorf("the atlas does not come back: %v", err)
	}
}

func TestValuesStayDistinctAtAnyZoom(t *testing.T) {
	for _, tiles := range []int{5, 6, 9, 11} {
		for _, around := range sliderPlane(tiles).All() {
			for p, wider := sliderPlane(tiles), (Plane{}); p != wider; p, wider = p.Zoom(around, around), p {
				for i := 1; i < tiles; i++ {
					value := p.X.Value(i, tiles)
					if threshold(value) <= threshold(p.X.Value(i-1, tiles)) || math.Abs(p.X.Place(value, tiles)-float64(i)) > 0.11 {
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
	live.Show(Request{Setup: Setup{sliderPlane(5), knobs.Recipe{Rule: life.MustRule("B6/S23")}, 100}, Paused: true})
	<-news
	frame, err := live.Frame()
	if err != nil {
		t.Fatal(err)
	}

	shape := life.Shape{Width: Side, Height: Side, Ages: true}
	e, err := reference.New(shape, engine.State{Plan: knobs.Plain(life.MustRule("B6,3=0.5/S23,4=0.75")), Seed: 100 + 3*5 + 2})
	if err != nil || e.Fill(life.MustProb("0.5")) != nil || e.Step(frame.Generation) != nil {
		t.Fatal("the reference did not run")
	}
	want, err := picture.Of(e, picture.View{Area: shape.Bounds(), Scale: 1, Palette: picture.Rainbow()})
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
