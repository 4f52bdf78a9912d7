#version 150
in vec3 light;
in float across;
out vec4 colour;

void main() {
    float fall = 1.0 - across * across;
    colour = vec4(light * fall * fall, 0.0);
}
