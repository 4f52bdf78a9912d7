#version 150
#pragma include "stage.glsl"
#pragma include "skin.glsl"
#pragma include "field.glsl"
uniform float amount;

void main() {
    vec2 place = skin_place();
    float facing = skin_facing(), rim = squared(squared(1.0 - facing));
    float lit = max(0.0, dot(normal, 0.75 * eye_up - 0.45 * eye_right) + 0.5 * facing);
    vec3 light = field_light(place, min(vec2(4.0), 1.0 / (fwidth(place) * field_side)), vec3(0.0));
    light = light * (0.45 + 0.7 * lit) + vec3(0.0004, 0.0006, 0.002) * (0.4 + 2.0 * lit * lit);
    colour = vec4(light + vec3(0.03, 0.07, 0.30) * rim * (0.1 + rim), 1.0) * skin_cover(facing) * amount;
}
