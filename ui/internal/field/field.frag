#version 410 core

// Magnifies a picture, with lines between its cells when they are large.

uniform sampler2D picture;
uniform vec2 corner;        // the picture's top left, in the framebuffer
uniform float texelPixels;  // the side of one texel on screen
uniform ivec2 lastTexel;
uniform float gridOpacity;
uniform int speckSide;      // 1 or 3. It bounds the loops, since software drivers pay for a branch not taken

out vec4 color;

vec3 at(ivec2 texel) { return texelFetch(picture, clamp(texel, ivec2(0), lastTexel), 0).rgb; }

// The brightest of a square of texels that lie so far apart.
vec3 around(ivec2 texel, int reach) {
    vec3 light = vec3(0.0);
    for (int i = 0; i < speckSide * speckSide; i++) {
        light = max(light, at(texel + reach * ivec2(i % 3 - 1, i / 3 - 1)));
    }
    return light;
}

// One pixel is easily missed, so a speck with nothing else near spreads to its neighbors.
vec3 halo(ivec2 texel) {
    vec3 light = around(texel, 1);
    return light != vec3(0.0) && around(texel, 4) == vec3(0.0) ? light : vec3(0.0);
}

void main() {
    vec2 pixel = vec2(gl_FragCoord.x - corner.x, corner.y - gl_FragCoord.y);
    vec2 texel = floor(pixel / texelPixels);
    vec3 cell = at(ivec2(texel));
    if (speckSide > 1 && cell == vec3(0.0)) cell = halo(ivec2(texel));
    vec2 within = pixel - texel * texelPixels;
    float line = min(within.x, within.y) < 1.0 ? gridOpacity : 0.0;
    color = vec4(mix(cell, vec3(0.15, 0.16, 0.19), line), 1.0);
}
