// For fragment shaders that follow skin.vert.
uniform vec2 radii;
uniform float is_flat;
in vec2 turns;
in vec3 point, normal;
out vec4 colour;

vec2 skin_place() { return turns + vec2(0.0, (1.0 - is_flat) * radii.y / radii.x * sin(TAU * turns.y) / TAU); }
float skin_facing() { return max(is_flat, dot(normal, normalize(eye - point))); }

// Softens the outline, in place of multisampling.
float skin_cover(float facing) { return clamp(facing * facing * 90.0 * pixel * max(1.0, zoom), 0.0, 1.0); }

// The skin, lit from the upper left and glowing at its rim, under the light of its field.
vec4 shaded_skin(vec3 field_light) {
    float facing = skin_facing(), rim = squared(squared(1.0 - facing));
    float lit = max(0.0, dot(normal, 0.75 * eye_up - 0.45 * eye_right) + 0.5 * facing);
    vec3 light = field_light * (0.45 + 0.7 * lit) + vec3(0.0004, 0.0006, 0.002) * (0.4 + 2.0 * lit * lit);
    return vec4(light + vec3(0.03, 0.07, 0.30) * rim * (0.1 + rim) * inversesqrt(max(1.0, zoom)), 1.0) * skin_cover(facing);
}
