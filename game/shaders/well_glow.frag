#version 150
#pragma include "stage.glsl"
#pragma include "well.glsl"

void main() {
    float edge = max(0.0, 1.0 - dot(corner, corner)), r = from_middle() / (drawn_shadow() + 0.5);
    colour = vec4(mix(vec3(1.0, 0.45, 0.15), tint.rgb, 0.35) * tint.w * edge * edge * 0.3 / (1.0 + r * r), 0.0);
}
