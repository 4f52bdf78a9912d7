#version 150
// The shadow, but for the near side of the disk, which passes before it. In a dive, the child waits inside.
#pragma include "stage.glsl"
#pragma include "well.glsl"
#pragma include "disk.glsl"
uniform float newborn;  // the child's radius against the shadow's
const vec3 BLOOM_OWED = vec3(0.10, 0.06, 0.03);  // what the disk's bloom will add, so that black stays black

void main() {
    float near, radius = drawn_shadow(), r = length(across);
    float cover = clamp((radius - from_middle()) * pixel + 0.5, 0.0, 1.0) * smoothstep(0.5, 1.9, radius);
    vec4 before = disk(near);
    vec3 light = before.rgb * near * smoothstep(2.0, 5.0, shadow);
    float bare = 1.0 - near * min(1.0, 4.0 * before.a);
    light -= BLOOM_OWED * tint.w * bare * smoothstep(4.0, 30.0, shadow) * (1.0 - smoothstep(150.0, 300.0, shadow));
    if ((marks & DIVING) != 0) {
        float out_from = r / max(newborn, 1e-6);
        light *= 1.0 - smoothstep(150.0, 600.0, shadow);
        light += mix(vec3(0.12, 0.25, 0.8), tint.rgb, 0.4) * 0.3 * min(pow(out_from, 6.0), pow(out_from, -5.0));
    }
    colour = vec4(light, 1.0) * cover;
}
