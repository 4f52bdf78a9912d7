#version 150
in vec3 light;
out vec4 colour;

void main() {
    vec2 p = 2.0 * gl_PointCoord - 1.0;
    float fall = max(0.0, 1.0 - dot(p, p));
    fall *= fall;
    colour = vec4(light * fall * fall, 0.0);
}
