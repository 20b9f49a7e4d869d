package vector

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine/circuit"
)

const (
	source = FirstFree + iota
	target
	runLength = 2 * Granule
	farthest  = 1 << 20
)

// farKernel has every gate, more values at once than there are registers, and
// offsets on both sides of what each kind of instruction can hold.
func farKernel() *Kernel {
	k := NewKernel()
	var wires []circuit.Wire
	for _, offset := range []int{0, 240, 252, 256, 260, 4096, 65520, 65524, 65536, 200_004, farthest - 2*runLength} {
		for _, offset := range []int{offset, -offset} {
			west, east := k.Sides(source, offset)
			wires = append(wires, west, east, k.Load(source, offset), k.LaneBit(source, offset, len(wires)%32))
		}
	}
	dice := rand.New(rand.NewPCG(1, 2))
	pick := func() circuit.Wire { return wires[dice.IntN(len(wires))] }
	for table := range 256 {
		wires = append(wires, k.Gate(circuit.Truth(table), pick(), pick(), pick()))
		k.StoreAt(target, (table-128)*8004, wires[len(wires)-1])
		if table%64 == 0 {
			k.Keep(k.Gate(circuit.Majority, pick(), pick(), pick()))
			k.Flush()
		}
	}
	return k
}

func TestEveryPathAgreesWithTheGates(t *testing.T) {
	k := farKernel()
	cells := make([]byte, 2*farthest)
	_, _ = rand.NewChaCha8([32]byte{}).Read(cells) // never fails
	want := byGates(k, cells)
	for _, path := range Paths() {
		p, err := k.Compile(path)
		if err != nil {
			t.Fatal(err)
		}
		var f Frame
		f.Arrays[source], f.Arrays[target] = Span{cells, farthest}, Span{make([]byte, len(want)), farthest}
		if p.Run(&f, runLength); !bytes.Equal(f.Arrays[target].Bytes, want) {
			t.Errorf("%s differs", path)
		}
	}
}

// byGates runs farKernel a cell at a time.
func byGates(k *Kernel, cells []byte) []byte {
	out := make([]byte, len(cells))
	for cell := 8 * farthest; cell < 8*(farthest+runLength); cell++ {
		values := make([]uint8, len(k.Gates))
		values[circuit.One] = 1
		for w, g := range k.Gates {
			if in, ok := k.inputs[circuit.Wire(w)]; ok {
				at := 8*in.offset + map[opcode]int{
					opLoad: cell, opWest: cell - 1, opEast: cell + 1, opLaneBit: cell&^31 + in.word,
				}[in.op]
				values[w] = cells[at/8] >> (at % 8) & 1
			} else if !g.IsInput() {
				values[w] = circuit.Apply(g.Truth, values[g.In[0]], values[g.In[1]], values[g.In[2]]) & 1
			}
		}
		for _, s := range k.statements {
			if s.op == opStore {
				out[cell/8+s.offset] |= values[s.value] << (cell % 8)
			}
		}
	}
	return out
}
