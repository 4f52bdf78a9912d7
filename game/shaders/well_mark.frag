#version 150
// Selected: four cyan arcs. Hovered: a white ring. Ascendant: a gold ring with four points.
#pragma include "stage.glsl"
#pragma include "well.glsl"

void main() {
    float r = from_middle(), angle = atan(corner.y, corner.x), far = 1.0 - smoothstep(20.0, 45.0, shadow);
    vec3 light = vec3(0.0);
    if ((marks & ASCENDANT) != 0) {
        float off = r - 0.42 * half_side, aside = min(abs(corner.x), abs(corner.y)) * half_side;
        float points = step(0.0, off) * max(0.0, 1.0 - off / 7.0) * line(aside, 0.9);
        light += vec3(1.6, 0.95, 0.2) * (0.6 * line(off, 0.6) + points) * (1.0 - smoothstep(2.0, 8.0, shadow));
    }
    if ((marks & HOVERED) != 0) light += vec3(0.9) * line(r - 0.7 * half_side, 0.7) * far;
    float arcs = smoothstep(-0.6, -0.3, sin(4.0 * angle + time));
    if ((marks & SELECTED) != 0) light += vec3(0.3, 1.8, 2.4) * line(r - 0.88 * half_side, 1.1) * arcs * far;
    colour = vec4(light, min(1.0, light.g));
}
