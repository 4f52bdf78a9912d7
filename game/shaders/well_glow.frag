#version 150
#pragma include "stage.glsl"
#pragma include "well.glsl"

void main() {
    float edge = max(0.0, 1.0 - dot(corner, corner)), r = from_middle() / (drawn_shadow() + 0.5);
    float strength = mix(0.5 * drawn_shadow(), 0.12, smoothstep(1.5, 4.0, drawn_shadow()));
    colour = vec4(mix(vec3(1.0, 0.5, 0.15), tint.rgb, 0.2) * tint.w * edge * edge * strength / (1.0 + r * r), 0.0);
}
