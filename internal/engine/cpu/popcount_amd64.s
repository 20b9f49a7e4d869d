#include "textflag.h"

// func countWords(a, b, mask []byte) (set, differ uint64)
TEXT ·countWords(SB), NOSPLIT, $0-88
	MOVQ a_base+0(FP), SI
	MOVQ a_len+8(FP), CX
	MOVQ b_base+24(FP), DI
	MOVQ mask_base+48(FP), DX
	XORQ R8, R8
	XORQ R9, R9
	SUBQ $8, CX
	JLT  done

	PCALIGN $32

word:
	MOVQ    (SI)(CX*1), AX
	MOVQ    (DI)(CX*1), BX
	MOVQ    (DX)(CX*1), R10
	XORQ    AX, BX
	ANDQ    R10, AX
	ANDQ    R10, BX
	POPCNTQ AX, AX
	POPCNTQ BX, BX
	ADDQ    AX, R8
	ADDQ    BX, R9
	SUBQ    $8, CX
	JGE     word

done:
	MOVQ R8, set+72(FP)
	MOVQ R9, differ+80(FP)
	RET
