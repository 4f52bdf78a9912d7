#version 150
#pragma include "stage.glsl"
uniform float progress;
in vec3 place;
out vec4 colour;

void main() {
    float ragged = sin(61.0 * place.x + 7.0 * sin(23.0 * place.y)) * sin(47.0 * place.y + 5.0 * sin(31.0 * place.x));
    float front = clamp(place.z, 1e-3, 1.0), wake = pow(front, 5.0 + 3.0 * ragged);
    vec3 light = vec3(0.05, 0.16, 0.8) * wake * front + vec3(9.0, 6.0, 2.4) * pow(front, 44.0);
    colour = vec4(light * (1.0 - smoothstep(0.97, 1.0, front)) * pow(1.0 - progress, 4.0) * sqrt(flashes), 0.0);
}
