#include "textflag.h"

// Both read at AX and write at DX, which is never further on.

// func packAVX512(lines []byte, length, count, stride int) int
TEXT ·packAVX512(SB), NOSPLIT, $0-56
	MOVQ lines_base+0(FP), SI
	MOVQ length+24(FP), CX
	MOVQ count+32(FP), R8
	MOVQ stride+40(FP), R9
	IMULQ R9, R8
	ADDQ SI, R8
	XORQ AX, AX
	XORQ DX, DX

	PCALIGN $32

vector:
	VMOVDQU32 (SI)(AX*1), Z0
	VPTESTMD  Z0, Z0, K1
	KMOVW     K1, BX
	POPCNTL   BX, BX
	MOVQ      SI, DI

line:
	VMOVDQU32   (DI)(AX*1), Z1
	VPCOMPRESSD Z1, K1, Z1
	VMOVDQU32   Z1, (DI)(DX*1)
	ADDQ        R9, DI
	CMPQ        DI, R8
	JB          line

	LEAQ (DX)(BX*4), DX
	ADDQ $64, AX
	CMPQ AX, CX
	JB   vector

	VZEROUPPER
	MOVQ DX, ret+48(FP)
	RET

// func packAVX2(lines []byte, length, count, stride int, orders *[256][8]byte) int
TEXT ·packAVX2(SB), NOSPLIT, $0-64
	MOVQ  lines_base+0(FP), SI
	MOVQ  length+24(FP), CX
	MOVQ  count+32(FP), R8
	MOVQ  stride+40(FP), R9
	MOVQ  orders+48(FP), R10
	IMULQ R9, R8
	ADDQ  SI, R8
	XORQ  AX, AX
	XORQ  DX, DX
	VPXOR Y3, Y3, Y3

	PCALIGN $32

vector:
	VPCMPEQD  (SI)(AX*1), Y3, Y0
	VMOVMSKPS Y0, BX
	XORL      $255, BX
	VPMOVZXBD (R10)(BX*8), Y2
	POPCNTL   BX, BX
	MOVQ      SI, DI

line:
	VPERMD  (DI)(AX*1), Y2, Y1
	VMOVDQU Y1, (DI)(DX*1)
	ADDQ    R9, DI
	CMPQ    DI, R8
	JB      line

	LEAQ (DX)(BX*4), DX
	ADDQ $32, AX
	CMPQ AX, CX
	JB   vector

	VZEROUPPER
	MOVQ DX, ret+56(FP)
	RET
