#version 150
// The ring of light that has gone round the well.
#pragma include "stage.glsl"
#pragma include "well.glsl"
#pragma include "disk.glsl"

void main() {
    float near, radius = drawn_shadow(), before = disk(near).a;
    float ring = line(from_middle() - 1.02 * radius - 0.4, 0.012 * radius) * smoothstep(0.5, 1.9, radius);
    ring *= 1.0 - near * min(1.0, 6.0 * before) * smoothstep(2.0, 5.0, shadow);
    float beamed = 1.0 - 0.4 * across.x / length(across + 1e-6) * smoothstep(2.0, 8.0, shadow);
    colour = vec4(vec3(1.5, 0.95, 0.5) * ring * tint.w * beamed, 0.0);
}
