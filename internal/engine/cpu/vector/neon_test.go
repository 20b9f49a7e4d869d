package vector

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// disassemble returns what GNU objdump reads in ARM64 code.
func disassemble(t *testing.T, text []byte) (lines []string) {
	path := filepath.Join(t.TempDir(), "code")
	if err := os.WriteFile(path, text, 0o600); err != nil {
		t.Fatal(err)
	}
	out, err := exec.CommandContext(t.Context(),
		"aarch64-linux-gnu-objdump", "-D", "-b", "binary", "-m", "aarch64", "--no-show-raw-insn", path).Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range regexp.MustCompile(`(?m)^ +[0-9a-f]+:\t([^/\n]+)`).FindAllStringSubmatch(string(out), -1) {
		lines = append(lines, strings.Join(strings.Fields(line[1]), " "))
	}
	return lines
}

func TestNEONEncodingsAgainstObjdump(t *testing.T) {
	code := make([]instruction, 1)
	add := func(op opcode, array Array, n int, in ...value) value {
		code = append(code, instruction{op: op, array: array, n: n})
		copy(code[len(code)-1].in[:], in)
		return value(len(code) - 1)
	}
	a, b := add(opLoad, 2, -4), add(opLoad, 11, 65520)
	v := add(opConstant, 0, slotOnes)
	for _, op := range []opcode{
		opAnd, opOr, opXor, opAndNot, opOrNot, opAdd, opMultiplyFirst, opMultiplyLast, opEvenLanes, opOddLanes,
		opInsertLeft, opInsertRight,
	} {
		v = add(op, 0, 1, v, a)
	}
	for _, op := range []opcode{opShiftLeft, opShiftRight, opSign} {
		v = add(op, 0, 31, v)
	}
	v = add(opSelect, 0, 0, v, a, b)
	v = add(opSelect, 0, 0, a, v, b)
	v = add(opSelect, 0, 0, a, b, v)
	add(opExit, 0, 0, add(opInsertLeft, 0, 1, v, b))
	add(opStore, 2, -0x123456, v)
	add(opStore, 2, 65536, a)
	text, _ := assemble(code, newBackEnd(NEON, periods{11: 24}))
	want := strings.Split(strings.TrimSpace(`
ldr x5, [x2, #16]
ldr x14, [x2, #88]
add x5, x5, #0x1
sub x5, x5, x1
mov x2, #0x18
add x2, x14, x2
str x2, [x0, #3480]
mov x15, #0xffffffffffffcbaa
movk x15, #0xffed, lsl #16
mov x16, #0x0
movk x16, #0x1, lsl #16
ldr q0, [x0, #64]
ldur q1, [x5, #-4]
and v0.16b, v0.16b, v1.16b
orr v0.16b, v0.16b, v1.16b
eor v0.16b, v0.16b, v1.16b
bic v0.16b, v0.16b, v1.16b
orn v0.16b, v0.16b, v1.16b
add v0.4s, v0.4s, v1.4s
umull v0.2d, v0.2s, v1.2s
umull2 v0.2d, v0.4s, v1.4s
uzp1 v0.4s, v0.4s, v1.4s
uzp2 v0.4s, v0.4s, v1.4s
sli v0.4s, v1.4s, #1
sri v0.4s, v1.4s, #1
shl v0.4s, v0.4s, #31
ushr v0.4s, v0.4s, #31
sshr v0.4s, v0.4s, #31
ldr q2, [x14, #65520]
bif v0.16b, v1.16b, v2.16b
bit v0.16b, v1.16b, v2.16b
bsl v0.16b, v1.16b, v2.16b
mov v3.16b, v0.16b
sli v3.4s, v2.4s, #1
umaxp v31.4s, v3.4s, v3.4s
fmov x2, d31
cbz x2, 0x9c
str q0, [x5, x15]
str q1, [x5, x16]
add x5, x5, #0x10
add x14, x14, #0x10
ldr x2, [x0, #3480]
cmp x14, x2
b.cc 0xb8
mov x2, #0xffffffffffffffe8
add x14, x14, x2
subs x1, x1, #0x10
b.ne 0x2c
ret`), "\n")
	if diff := cmp.Diff(want, disassemble(t, text)); diff != "" {
		t.Error(diff)
	}
}

// QEMU lets code use the register that macOS and Windows keep for themselves.
func TestNEONLeavesReservedRegistersAlone(t *testing.T) {
	text, _ := assemble(lower(farKernel(), NEON), newBackEnd(NEON, periods{}))
	listing := strings.Join(disassemble(t, text), "\n")
	if !strings.Contains(listing, ", x26]") || !strings.Contains(listing, ", x2]") {
		t.Error("the kernel did not run out of registers")
	}
	if found := regexp.MustCompile(`\b([xw](18|2[7-9]|30)|sp|undefined)\b`).FindString(listing); found != "" {
		t.Errorf("the code has %s", found)
	}
}
