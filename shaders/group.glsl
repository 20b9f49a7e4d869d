// A pass may be dispatched in pieces, each from a later group on.

uniform int u_firstGroup;

#define GROUP (u_firstGroup + int(gl_WorkGroupID.x))
#define THREAD (GROUP * THREADS + int(gl_LocalInvocationID.x))
