package life_test

import (
	"fmt"
	"log"

	"github.com/lifeplus/lifeplus/life"
)

func ExampleParseRule() {
	rule, err := life.ParseRule("b3=50%/s4=75%,23")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rule, rule.Chance(true, 4))
	// Output: B3=0.5/S23,4=0.75 0.75
}

func ExampleNoise_At() {
	noise := life.Noise{Seed: 1, Stream: life.StreamFill}
	fmt.Println(uint64(noise.At(0, 0)) < life.MustProb("0.5").Threshold())
	// Output: true
}
