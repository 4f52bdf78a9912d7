#version 150
in vec3 light;
out vec4 colour;

void main() {
    float disc = 1.0 - smoothstep(0.4, 1.0, length(2.0 * gl_PointCoord - 1.0));
    colour = vec4(light, min(0.9, light.r + light.b)) * disc;
}
