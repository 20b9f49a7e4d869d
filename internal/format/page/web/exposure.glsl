#version 300 es
// Adds the past to a view, as picture.Exposure does: trails, or else the colors of what is restless.

precision highp float;
precision highp int;

uniform sampler2D u_picture;
uniform sampler2D u_past;    // a pixel's heat, its brightness at an even and an odd generation, and which are known
uniform ivec4 u_shared;      // where the last view lies in this one: its first pixel, and one past its last
uniform int u_cooling;       // 1 if the world has stepped since
uniform int u_odd;           // the generation's last bit
uniform int u_memory;        // in pictures
uniform int u_restless;
uniform ivec3 u_glow[50];    // a trail's color by heat; or the empty and the live, calm and then restless

layout(location = 0) out vec4 o_color;
layout(location = 1) out vec4 o_past;

ivec4 bytes(sampler2D from, ivec2 pixel) { return ivec4(texelFetch(from, pixel, 0) * 255.0 + 0.5); }

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    bool known = all(greaterThanEqual(pixel, u_shared.xy)) && all(lessThan(pixel, u_shared.zw));
    ivec4 past = known ? bytes(u_past, pixel - u_shared.xy) : ivec4(0);
    ivec3 now = bytes(u_picture, pixel).rgb;
    int heat = max(past.r - u_cooling, 0);
    if (u_restless == 1) {
        if ((past.a >> u_odd & 1) == 1 && (u_odd == 1 ? past.b : past.g) != now.r) heat = u_memory;
        past = u_odd == 1 ? ivec4(0, past.g, now.r, past.a | 2) : ivec4(0, now.r, past.b, past.a | 1);
        int pair = heat > 0 ? 2 : 0;
        now = (u_glow[pair] * (255 - now.r) + u_glow[pair + 1] * now.r + 127) / 255;
    } else if (now != u_glow[0]) {
        heat = u_memory + 1;
    } else {
        now = u_glow[heat];
    }
    o_color = vec4(vec3(now) / 255.0, 1.0);
    o_past = vec4(heat, past.gba) / 255.0;
}
