#version 150
// A nova: one swell of light from the centre, with rays, a streak and a bubble that runs outwards.
#pragma include "stage.glsl"
uniform vec3 tint;
uniform float progress;
uniform vec2 middle;
in vec2 at;
out vec4 colour;

void main() {
    vec2 p = (2.0 * at - 1.0 - middle) * film / min(film.x, film.y);
    float r = length(p) + 1e-4, left = 1.0 - progress, rise = 0.04 / flashes;
    float swell = min(1.0, progress / rise) * left * left * left, size = 0.05 + 0.75 * sqrt(progress);
    vec2 twice = vec2(p.x * p.x - p.y * p.y, 2.0 * p.x * p.y) / (r * r);
    float rays = 1.0 + 0.3 * sin(17.0 * twice.x + 9.0 * p.y / r) * sin(13.0 * twice.y + 2.0) * min(1.0, 4.0 * r);
    float glow = 4.0 * left * left * rays / squared(1.0 + 5.0 * squared(r / size));
    float streak = 0.5 / (1.0 + 9000.0 * p.y * p.y) / (1.0 + 3.0 * p.x * p.x);
    float behind = 2.4 * (1.0 - left * left) - r;
    float bubble = clamp(behind * 40.0, 0.0, 1.0) * 0.025 / (1.0 + 600.0 * behind * behind);
    colour = vec4(swell * flashes * (tint * (glow + bubble) + tint.bgr * streak * 0.4), 0.0);
}
