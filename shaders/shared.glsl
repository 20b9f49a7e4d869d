// Whole rows of a narrow world in shared memory, where they can take many steps
// for the cost of one dispatch.

// Two generations of what neighbors see. The last word of each stays 0.
const int NOWHERE = THREADS * WORDS, HALF = NOWHERE + 1;
shared uint s_words[(COLORS + 1) * 2 * HALF];

uvec2 getWord(int at) { return uvec2(s_words[at], COLORS == 1 ? s_words[2 * HALF * COLORS + at] : 0u); }

void setWord(int at, uvec2 word) {
    for (int layer = 0; layer <= COLORS; layer++) s_words[2 * HALF * layer + at] = word[layer];
}

// Place says where the words around one word are.
struct Place {
    ivec3 up, mid, down;  // west, self, east
    ivec3 shifts;         // that bring the west cell to bit 31, the east to 0, and that to its place
    uint cells;
};

// above, row and below are the rows' first words, or -1 beyond a dead edge.
Place placeOf(int word, int above, int row, int below) {
    int last = (u_size.x - 1) >> 5, spare = -u_size.x & 31;
    ivec3 across = ivec3(word - 1, word, word + 1), shifts = ivec3(0, 0, 31);
    if (word == 0) {
        across.x = EDGE == TORUS ? last : EDGE == MIRROR ? 0 : -1;
        shifts.x = EDGE == TORUS ? spare : 31;
    }
    if (word == last) {
        across.z = EDGE == TORUS ? 0 : EDGE == MIRROR ? last : -1;
        shifts.yz = ivec2(EDGE == TORUS ? 0 : 31 - spare, 31 - spare);
    }
    ivec3 rows[3] = ivec3[3](ivec3(above), ivec3(row), ivec3(below));
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) rows[y][x] = rows[y][x] < 0 || across[x] < 0 ? NOWHERE : rows[y][x] + across[x];
    }
    return Place(rows[0], rows[1], rows[2], shifts, inside(word));
}

Row sharedRow(ivec3 at, ivec3 shifts, Word word) {
    uvec2 before = getWord(at.x), self = getWord(at.y), after = getWord(at.z);
#if ALIGNED && EDGE != MIRROR
    return rowOf(before, self, after, word);
#else
    // The east ghost goes just past the last cell, which may be the next word.
    after = after >> shifts.y & 1u;
    return rowOf(before << shifts.x, self | after << 1 << shifts.z, after, word);
#endif
}

// Steps one word of the generation that starts at from. Its fading cells are only in self.
Word stepShared(Place p, int from, Site site, Word self) {
    Row up = sharedRow(p.up + from, p.shifts, self), mid = sharedRow(p.mid + from, p.shifts, self);
    Row down = sharedRow(p.down + from, p.shifts, self);
    uint cells = ALIGNED == 1 ? ~0u : p.cells;
    return masked(next(up, mid, down, site, cells), cells);
}

void synchronize() {
    memoryBarrierShared();
    barrier();
}
