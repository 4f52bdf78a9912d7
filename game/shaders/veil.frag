#version 150
uniform float amount, rim;
in vec2 across;
out vec4 colour;

void main() {
    float r2 = dot(across, across), r8 = r2 * r2 * r2 * r2;
    float within = 1.0 - smoothstep(0.985, 1.02, r2);
    vec3 glow = vec3(0.003, 0.005, 0.018) * r8 + vec3(0.006, 0.012, 0.03) * r8 * r8 * r8 * r8;
    colour = amount * within * vec4(glow * rim, 0.9 - 0.3 * r8);
}
