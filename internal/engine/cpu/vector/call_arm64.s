#include "textflag.h"

TEXT ·call(SB), NOSPLIT|NOFRAME, $0-32
	MOVD code+0(FP), R3
	MOVD slots+8(FP), R0
	MOVD ends+16(FP), R2
	MOVD length+24(FP), R1
	ISB  $15 // another core may have written the code
	JMP  (R3)
