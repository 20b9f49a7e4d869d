// What GLSL ES 3.00, the language of WebGL 2, lacks beside the desktop's.

precision highp float;
precision highp int;
precision highp usampler2D;
precision highp usampler2DArray;

// Some drivers reserve the names of later versions.
#define umulExtended multiplyWide
#define uaddCarry addWithCarry
#define bitCount countBits
#define findLSB lowestBit

void multiplyWide(uint a, uint b, out uint high, out uint low) {
    uint a0 = a & 0xffffu, a1 = a >> 16, b0 = b & 0xffffu, b1 = b >> 16;
    uint middle = a1 * b0 + (a0 * b0 >> 16);
    high = a1 * b1 + (middle >> 16) + (a0 * b1 + (middle & 0xffffu) >> 16);
    low = a * b;
}

uint addWithCarry(uint a, uint b, out uint carry) {
    carry = uint(a + b < a);
    return a + b;
}

int countBits(uint bits) {
    bits -= bits >> 1 & 0x55555555u;
    bits = (bits & 0x33333333u) + (bits >> 2 & 0x33333333u);
    return int((bits + (bits >> 4) & 0x0f0f0f0fu) * 0x01010101u >> 24);
}

// bits must not be 0.
int lowestBit(uint bits) { return countBits(~bits & bits - 1u); }
