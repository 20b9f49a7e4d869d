//go:build unix && !darwin

#include "textflag.h"

// Cores of one chip may differ in their cache lines, so this takes steps of 16
// bytes, which is less than any.
TEXT ·syncCaches(SB), NOSPLIT, $0-24
	MOVD bytes_base+0(FP), R0
	MOVD bytes_len+8(FP), R1
	ADD  R0, R1
	MOVD R0, R2

clean:
	DC   CVAU, R2
	ADD  $16, R2
	CMP  R1, R2
	BLO  clean
	DSB  $11 // among all cores

invalidate:
	WORD $0xd50b7520 // IC IVAU, R0, which Go's assembler lacks
	ADD  $16, R0
	CMP  R1, R0
	BLO  invalidate
	DSB  $11
	ISB  $15
	RET
