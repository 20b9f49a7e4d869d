#version 300 es
// Stretches a view over the canvas. A pixel is the mean of the view under it, so stripes make no moiré at any zoom.

precision highp float;

uniform sampler2D u_picture;
uniform vec2 u_corner;  // the view's place at the canvas's bottom left
uniform vec2 u_extent;  // of the view, which may be less than the texture's
uniform float u_pitch;  // the view's pixels to one of the canvas, less than 2
uniform float u_grid;   // how far the cells' borders show
uniform ivec3 u_empty;  // the color of an empty cell

out vec4 o_color;

// The mean of a square no larger than a texel, which one filtered fetch gives.
vec3 mean(vec2 from, float side) {
    vec2 texel = floor(from), over = max(from + side - texel - 1.0, 0.0) / side;
    vec2 center = clamp(texel + over, vec2(0.0), u_extent - 1.0) + 0.5;
    return textureLod(u_picture, center / vec2(textureSize(u_picture, 0)), 0.0).rgb;
}

void main() {
    vec2 from = u_corner + vec2(gl_FragCoord.x - 0.5, -gl_FragCoord.y - 0.5) * u_pitch;
    float side = u_pitch / 2.0;
    vec3 color = vec3(0.0);
    if (u_pitch <= 1.0) {
        color = mean(from, u_pitch);
    } else {
        for (int i = 0; i < 4; i++) color += mean(from + vec2(i & 1, i >> 1) * side, side) / 4.0;
    }
    bool border = any(lessThan(fract(from + side), vec2(u_pitch)));
    o_color = vec4(border ? mix(color, mix(vec3(u_empty) / 255.0, vec3(0.5), 0.2), u_grid) : color, 1.0);
}
