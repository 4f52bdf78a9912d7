#version 150
// A diamond with four facets.
in vec3 light;
out vec4 colour;

void main() {
    vec2 p = 2.0 * gl_PointCoord - 1.0;
    float inside = clamp(3.0 * (1.0 - 1.4 * abs(p.x) - abs(p.y)), 0.0, 1.0);
    colour = vec4(light * inside * (0.75 - 0.3 * sign(p.x) - 0.2 * sign(p.y)), 0.0);
}
