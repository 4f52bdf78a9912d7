#version 150
#pragma include "stage.glsl"
#pragma include "skin.glsl"
#pragma include "field.glsl"

void main() {
    vec2 step = fwidth(turns), to_edge = min(turns, 1.0 - turns) / step;
    vec3 light = field_light(turns, 1.0 / (step * field_side), vec3(0.002, 0.003, 0.008));
    colour = vec4(light + vec3(0.05, 0.08, 0.2) * max(0.0, 1.0 - min(to_edge.x, to_edge.y) / 1.5), 1.0);
}
