#version 150
#pragma include "stage.glsl"
uniform float room, fill, amount;
uniform vec3 tint;
in vec2 across;
out vec4 colour;

void main() {
    float r = length(across), height = max(0.0, r - 1.0) / (room - 1.0);
    float air = squared(max(0.0, 1.0 - height)) * (0.22 / (1.0 + 40.0 * height) + 0.025 * fill);
    air *= amount * (0.8 + 2.0 * fill) * smoothstep(0.985, 1.0, r);
    colour = vec4(mix(vec3(0.12, 0.25, 0.8), tint, 0.4) * air, 0.0);
}
