package vector

import (
	"encoding/binary"
	"slices"

	"github.com/lifeplus/lifeplus/life"
)

// register holds a value for a stretch of cells that is long enough to pay for
// decoding an instruction, and short enough to stay in the first cache.
type register [64]uint64

func (p *Program) interpret(f *Frame, length int) {
	if len(f.registers) < len(p.code)+3 {
		f.registers = make([]register, len(p.code)+3)
	}
	const stretch = 8 * len(register{})
	for at := 0; at < length; at += stretch {
		p.interpretStretch(f, at, min(stretch, length-at)/8)
	}
}

func (p *Program) interpretStretch(f *Frame, at, words int) {
	for v, in := range p.code {
		out := f.registers[v][:words]
		a, b := f.registers[in.in[0]][:words], f.registers[in.in[1]][:words]
		switch in.op {
		case opConstant:
			for i := range out {
				out[i] = -uint64(in.n - slotZeros)
			}
		case opAnd:
			for i := range out {
				out[i] = a[i] & b[i]
			}
		case opOr:
			for i := range out {
				out[i] = a[i] | b[i]
			}
		case opXor:
			for i := range out {
				out[i] = a[i] ^ b[i]
			}
		case opAndNot:
			for i := range out {
				out[i] = a[i] &^ b[i]
			}
		case opLaneBit:
			for i := range out {
				out[i] = (a[i] >> in.n & (1<<32 + 1)) * (1<<32 - 1)
			}
		case opExit:
			if slices.Max(a) == 0 {
				return
			}
		case opRandom:
			f.draw(f.registers[v:v+4], a, at, in.n) // its picks follow it
		case opLoad, opWest, opEast, opStore:
			span := f.Arrays[in.array]
			if period := p.periods[in.array]; period != 0 {
				loadRepeating(out, span.Bytes[span.Start+in.n:], at%period, period)
			} else {
				move(in.op, span.Bytes, span.Start+at+in.n, out, a)
			}
		}
	}
}

func loadRepeating(out []uint64, array []byte, at, period int) {
	step := 8 % period
	for i := range out {
		out[i] = binary.LittleEndian.Uint64(array[at:])
		if at += step; at >= period {
			at -= period
		}
	}
}

func move(op opcode, array []byte, start int, out, source []uint64) {
	le := binary.LittleEndian
	switch op {
	case opLoad:
		for i := range out {
			out[i] = le.Uint64(array[start+8*i:])
		}
	case opWest:
		for i := range out {
			out[i] = le.Uint64(array[start+8*i:])<<1 | uint64(array[start+8*i-1]>>7)
		}
	case opEast:
		for i := range out {
			out[i] = le.Uint64(array[start+8*i:])>>1 | uint64(array[start+8*i+8])<<63
		}
	case opStore:
		for i, word := range source {
			le.PutUint64(array[start+8*i:], word)
		}
	}
}

func (f *Frame) draw(out []register, need []uint64, at, counter int) {
	noise := f.Noise
	noise.Stream = life.Stream(counter / streamBlocks)
	coordinate := func(a Array, word int) int {
		return int(binary.LittleEndian.Uint32(f.Arrays[a].Bytes[f.Arrays[a].Start+at+4*word:]))
	}
	for i, pair := range need {
		var halves [2][4]uint32
		for h := range halves {
			if uint32(pair>>(32*h)) != 0 {
				halves[h] = noise.Block(coordinate(Columns, 2*i+h), f.FirstRow+coordinate(Rows, 2*i+h), counter%streamBlocks)
			}
		}
		for k := range out {
			out[k][i] = uint64(halves[0][k]) | uint64(halves[1][k])<<32
		}
	}
}
