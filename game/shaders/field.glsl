// The field's picture.
uniform sampler2D field_before, field;
uniform float field_blend, field_side, field_gain;
const float FIELD_WHITE = 2.0;

vec3 smooth_field_light(vec2 place) {
    vec3 before = texture(field_before, place).rgb, after = texture(field, place).rgb;
    return mix(before * before, after * after, field_blend) * FIELD_WHITE * field_gain;
}

// `cell_pixels` is a cell's size on screen: once it is large, cells get crisp edges and a hairline between them.
vec3 field_light(vec2 place, vec2 cell_pixels, vec3 unlit) {
    vec2 cell = place * field_side, edge = floor(cell + 0.5);
    vec2 sharpness = max(vec2(1.0), (cell_pixels - 3.0) * 0.6);
    vec2 at = (edge + clamp((cell - edge) * sharpness, -0.5, 0.5)) / field_side;
    vec3 light = smooth_field_light(at);
    vec2 lines = max(vec2(0.0), 1.0 - abs(cell - edge) * cell_pixels);
    float line = max(lines.x, lines.y) * smoothstep(5.0, 16.0, min(cell_pixels.x, cell_pixels.y));
    return light * (1.0 - 0.6 * line) + unlit * (1.0 + 2.0 * line * min(1.0, 2.0 * field_gain));
}
