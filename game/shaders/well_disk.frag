#version 150
#pragma include "stage.glsl"
#pragma include "well.glsl"
#pragma include "disk.glsl"

void main() {
    float near, b = length(across) + 1e-4, slant = sqrt(1.0 - spin.y * spin.y);
    vec4 direct = disk(near);
    // The second image: the far side's underside, in a band below the shadow.
    float band = 0.10 + 0.5 * squared(slant * max(0.0, -across.y / b));
    vec4 under = disk_at(2.0 + 8.0 * max(0.0, b - 1.04) / band, atan(-across.y, across.x), -across.x / b * slant);
    colour = (direct + 0.6 * under * (1.0 - direct.a)) * smoothstep(0.5, 2.5, shadow);
}
