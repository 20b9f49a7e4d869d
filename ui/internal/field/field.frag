#version 410 core

// Magnifies a picture, with lines between its cells when they are large.

uniform sampler2D picture;
uniform vec2 corner;        // the picture's top left, in the framebuffer
uniform float texelPixels;  // the side of one texel on screen
uniform ivec2 lastTexel;
uniform float gridOpacity;

out vec4 color;

void main() {
    vec2 pixel = vec2(gl_FragCoord.x - corner.x, corner.y - gl_FragCoord.y);
    vec2 texel = floor(pixel / texelPixels);
    vec3 cell = texelFetch(picture, clamp(ivec2(texel), ivec2(0), lastTexel), 0).rgb;
    vec2 within = pixel - texel * texelPixels;
    float line = min(within.x, within.y) < 1.0 ? gridOpacity : 0.0;
    color = vec4(mix(cell, vec3(0.15, 0.16, 0.19), line), 1.0);
}
