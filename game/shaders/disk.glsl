// A well's disk, with its light bent by Beloborodov's approximation: the far side shows over the top of the shadow.
// Lengths here are in Schwarzschild radii.
const float SHADOW = 2.598, OUTER = 10.5;

float streaks(float r, float angle) {
    float turned = angle - time * 0.35 + spin.w;
    float bands = sin(9.0 * r + 1.6 * sin(2.0 * turned + 3.0 * r)) + 0.6 * sin(23.0 * r + 2.5 * sin(3.0 * turned - 5.0 * r));
    return 1.0 + smoothstep(4.0, 25.0, shadow) * (0.17 * bands + 0.25 * sin(3.0 * turned + 2.2 * r));
}

// The light at radius r, where the gas comes towards the eye at this share of its speed.
vec4 disk_at(float r, float angle, float towards) {
    float inner = 2.7 - 0.9 * spin.z, heat = inner / r;
    float body = smoothstep(inner, 1.12 * inner, r) * squared(clamp((OUTER - r) / (0.7 * OUTER), 0.0, 1.0));
    float boost = 1.0 / (1.0 - 0.75 * towards * inversesqrt(2.0 * max(r, 1.0)));
    heat = min(heat * boost, 2.0);
    vec3 glow = mix(vec3(1.0, 0.17, 0.02), vec3(1.0, 0.6, 0.24), heat * heat) + 0.04 * tint.rgb * heat;
    float grain = streaks(r, angle);
    return vec4(glow * (0.3 + 6.0 * heat * heat * heat) * grain * grain * tint.w, 1.0) * body;
}

// The direct image. `near` is 1 where that part of the disk lies between the eye and the well.
vec4 disk(out float near) {
    float b = length(across) * SHADOW + 1e-4, level = spin.y, slant = sqrt(1.0 - level * level);
    vec2 on_disk = normalize(vec2(across.x, across.y / level) + 1e-6);
    float c = -on_disk.y * slant, k = (1.0 - c) / (2.0 * (1.0 + c));
    near = step(across.y, 0.0);
    return disk_at(sqrt(k * k + b * b / (1.0 - c * c)) - k, atan(on_disk.y, on_disk.x), -on_disk.x * slant);
}
