// Counts what the regime of small worlds follows from, a whole world for each group.
// Islands are found by union and find, over the runs of frozen cells in each word.

layout(local_size_x = THREADS) in;

const int POPULATION = 0, FROZEN = 1, STRIPED = 2, UNLIKE = 3, FROZEN_UNLIKE = 4;
const int ISLANDS = 5, ISLAND_CELLS = 6, LARGEST = 7, COUNTS = 8;
const int RUNS = 16;  // that a word can hold
const uint SOME_LIVE = 1u << 30, SOME_EMPTY = 1u << 31;

struct Run {
    uint parent;
    uint patchSize;  // of a root, with SOME_LIVE and SOME_EMPTY
};

layout(std430, binding = 0) coherent buffer Runs { Run runs[]; };
layout(std430, binding = 1) readonly buffer Cells { uint cells[]; };
layout(std430, binding = 2) writeonly buffer Counts { uint counts[]; };
layout(std430, binding = 3) readonly buffer Memory { uvec2 memory[]; };  // as in batch.glsl

uniform int u_firstWorld;  // the runs have room for only some worlds at a time
uniform int u_smallest;    // the cells of an island

shared uint s_counts[COUNTS];

int across() { return (u_size.x + 31) >> 5; }
int words() { return across() * u_size.y; }

// A word's live cells, and its frozen ones.
uvec2 wordAt(int at) {
    int i = (u_firstWorld + GROUP) * words() + at;
    return uvec2(cells[i], ~memory[i].y) & inside(at % across());
}

void countCells(int at) {
    int x = at % across(), y = at / across();
    uvec2 self = wordAt(at), west = self << 1, east = self >> 1, above = self, below = self;
    if (x > 0) west |= wordAt(at - 1) >> 31;
    if (x + 1 < across()) east |= wordAt(at + 1) << 31;
    if (y > 0) above = wordAt(at - across());
    if (y + 1 < u_size.y) below = wordAt(at + across());
    uint hasEast = lowBits(u_size.x - 1 - 32 * x);
    uint inner = y > 0 && y + 1 < u_size.y ? hasEast & (x == 0 ? ~1u : ~0u) : 0u;
    uint striped = inner & ~(west.x ^ east.x) & ~(above.x ^ below.x) & (west.x ^ above.x);
    ivec2 unlike = bitCount((self ^ east) & hasEast) + bitCount(self ^ above);
    atomicAdd(s_counts[POPULATION], uint(bitCount(self.x)));
    atomicAdd(s_counts[FROZEN], uint(bitCount(self.y)));
    atomicAdd(s_counts[STRIPED], uint(bitCount(striped)));
    atomicAdd(s_counts[UNLIKE], uint(unlike.x));
    atomicAdd(s_counts[FROZEN_UNLIKE], uint(unlike.y));
}

uint firstRun(uint marks) { return marks & ~(marks + (marks & (~marks + 1u))); }

// The run that holds a frozen cell. Two runs never begin side by side, so half the start names one.
uint runAt(int at, int bit) {
    int start = findMSB(~wordAt(at).y & lowBits(bit)) + 1;
    return uint((GROUP * words() + at) * RUNS + start / 2);
}

uint rootOf(uint run) {
    for (uint parent = runs[run].parent; parent != run; parent = runs[run].parent) {
        uint next = runs[parent].parent;
        atomicMin(runs[run].parent, next);
        run = next;
    }
    return run;
}

// Parents only ever fall. If another thread has hung the higher root elsewhere, that place is joined instead.
void join(uint a, uint b) {
    while (true) {
        a = rootOf(a);
        b = rootOf(b);
        if (a == b) return;
        uint high = max(a, b);
        b = min(a, b);
        a = atomicCompSwap(runs[high].parent, high, b);
        if (a == high) return;
    }
}

void joinNeighbors(int at) {
    int x = at % across(), last = min(31, u_size.x - 1 - 32 * x);
    int east = x + 1 < across() ? at + 1 : EDGE == TORUS ? at - x : -1;
    int below = at + across() < words() ? at + across() : EDGE == TORUS ? x : -1;
    uint frozen = wordAt(at).y;
    if (east >= 0 && (frozen >> last & wordAt(east).y & 1u) != 0u) join(runAt(at, last), runAt(east, 0));
    if (below < 0) return;
    for (uint both = frozen & wordAt(below).y; both != 0u; both &= ~firstRun(both)) {
        join(runAt(at, findLSB(both)), runAt(below, findLSB(both)));
    }
}

void weigh(uint root, uint marks, uint live) {
    atomicAdd(runs[root].patchSize, uint(bitCount(marks)));
    atomicOr(runs[root].patchSize, ((marks & live) != 0u ? SOME_LIVE : 0u) | ((marks & ~live) != 0u ? SOME_EMPTY : 0u));
}

void countIsland(uint patchSize) {
    uint size = patchSize & (SOME_LIVE - 1u);
    if (size < uint(u_smallest) || patchSize - size != (SOME_LIVE | SOME_EMPTY)) return;
    atomicAdd(s_counts[ISLANDS], 1u);
    atomicAdd(s_counts[ISLAND_CELLS], size);
    atomicMax(s_counts[LARGEST], size);
}

void synchronize() {
    memoryBarrier();
    barrier();
}

#define EACH_WORD for (int at = id; at < words(); at += THREADS)
#define EACH_RUN EACH_WORD for (uint left = wordAt(at).y; left != 0u; left &= ~firstRun(left))
#define RUN runAt(at, findLSB(left))

void main() {
    int id = int(gl_LocalInvocationID.x);
    if (id < COUNTS) s_counts[id] = 0u;
    EACH_RUN runs[RUN] = Run(RUN, 0u);
    synchronize();
    EACH_WORD {
        countCells(at);
        joinNeighbors(at);
    }
    synchronize();
    EACH_RUN weigh(rootOf(RUN), firstRun(left), wordAt(at).x);
    synchronize();
    EACH_RUN countIsland(runs[RUN].patchSize);
    synchronize();
    if (id < COUNTS) counts[(u_firstWorld + GROUP) * COUNTS + id] = s_counts[id];
}
