#version 150
// Waves that run out from a merger.
#pragma include "stage.glsl"
#pragma include "well.glsl"

void main() {
    float behind = (ripple - length(corner)) * 14.0;
    float waves = squared(sin(PI * clamp(behind, 0.0, 3.0))) / (1.0 + behind * behind);
    waves *= squared(1.0 - ripple) * sqrt(flashes) * min(1.0, drawn_shadow() / 2.0);
    colour = vec4(vec3(0.2, 0.35, 0.8) * waves, 0.0);
}
