#version 150
#pragma include "stage.glsl"
uniform float progress;
in vec3 place;
out vec4 colour;

void main() {
    float ragged = sin(61.0 * place.x + 7.0 * sin(23.0 * place.y)) * sin(47.0 * place.y + 5.0 * sin(31.0 * place.x));
    float front = place.z, wake = pow(front, 4.0 + 1.5 * ragged);
    vec3 light = vec3(0.10, 0.22, 0.9) * wake + vec3(3.0, 2.0, 0.9) * pow(front, 36.0);
    colour = vec4(light * (1.0 - smoothstep(0.97, 1.0, front)) * pow(1.0 - progress, 4.0) * sqrt(flashes), 0.0);
}
