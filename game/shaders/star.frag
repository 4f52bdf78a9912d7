#version 150
#pragma include "stage.glsl"
in vec3 light;
in float spikes;
out vec4 colour;

void main() {
    vec2 p = abs(2.0 * gl_PointCoord - 1.0);
    float r2 = dot(p, p), edge = max(0.0, 1.0 - r2), wide = 1.0 + 3.5 * spikes;
    float core = edge * edge / squared(1.0 + 2.0 * r2 * wide * wide);
    float cross = squared(max(0.0, 1.0 - min(p.x, p.y) * 2.2 * wide)) * squared(1.0 - max(p.x, p.y));
    colour = vec4(light * (core + 0.16 * spikes * cross), 0.0);
}
