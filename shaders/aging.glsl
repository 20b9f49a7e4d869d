// Adds one to the survivors' ages, up to 255, and zeroes the others.
void growOlder(inout uint digits[8], uint survived) {
    uint oldest = ~0u;
    for (int i = 0; i < 8; i++) oldest &= digits[i];
    uint carry = ~oldest;
    for (int i = 0; i < 8; i++) {
        uint digit = digits[i];
        digits[i] = (digit ^ carry) & survived;
        carry &= digit;
    }
}
