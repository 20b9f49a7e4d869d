#include "textflag.h"

TEXT ·call(SB), NOSPLIT, $0-32
	MOVQ code+0(FP), CX
	MOVQ slots+8(FP), DI
	MOVQ ends+16(FP), SI
	MOVQ length+24(FP), AX
	NEGQ AX
	JMP  CX
