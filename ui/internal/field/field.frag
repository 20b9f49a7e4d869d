#version 410 core

// A picture.Lens: it shows a picture at any size, with lines between its cells when they are large.

uniform sampler2D picture;
uniform vec2 corner;  // the picture's top left, in the framebuffer
uniform ivec2 lastTexel;
uniform float power, blur, gridOpacity;
uniform vec3 empty, gridColor;
// These bound the loops, since software drivers pay for a branch not taken.
uniform int blurSide;   // 0, 2 or 3
uniform int speckSide;  // 0 or 3

out vec4 color;

vec3 at(ivec2 texel) { return texelFetch(picture, clamp(texel, ivec2(0), lastTexel), 0).rgb; }

bool lit(vec3 light) { return distance(light, empty) > 0.002; }

// The first that is lit of a square of texels that lie so far apart.
vec3 around(ivec2 texel, int reach) {
    vec3 light = empty;
    for (int i = 0; i < speckSide * speckSide && !lit(light); i++) {
        light = at(texel + reach * ivec2(i % 3 - 1, i / 3 - 1));
    }
    return light;
}

// One pixel is easily missed, so a speck with nothing else near spreads to its neighbors.
vec3 haloed(ivec2 texel) {
    vec3 light = at(texel);
    return speckSide == 0 || lit(light) || lit(around(texel, 4)) ? light : around(texel, 1);
}

void main() {
    // The thousandth breaks ties on a border between cells, as in the Lens.
    vec2 middle = (vec2(gl_FragCoord.x - corner.x, corner.y - gl_FragCoord.y) + 0.001) / power;
    vec2 from = middle - blur / 2.0;
    vec3 light = vec3(0.0);
    for (int y = 0; y < blurSide; y++) {
        for (int x = 0; x < blurSide; x++) {
            vec2 texel = floor(from) + vec2(x, y);
            vec2 weight = max(min(texel + 1.0, from + blur) - max(texel, from), 0.0) / blur;
            vec3 value = haloed(ivec2(texel));
            light += weight.x * weight.y * value * value;
        }
    }
    vec3 cell = blurSide == 0 ? haloed(ivec2(middle)) : sqrt(light);
    vec2 within = fract(middle) * power;
    color = vec4(mix(cell, gridColor, min(within.x, within.y) < 1.0 ? gridOpacity : 0.0), 1.0);
}
