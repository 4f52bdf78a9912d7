#version 150
#pragma include "stage.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform float progress;
in vec4 p3d_Vertex, second;  // its velocity and size; its colour and brightness
out vec3 light;

void main() {
    float left = 1.0 - progress;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(p3d_Vertex.xyz * 6.5 * (1.0 - left * left * left), 1.0);
    gl_PointSize = max(2.5, p3d_Vertex.w * pixel);
    light = mix(second.rgb, vec3(1.4, 1.0, 0.5), pow(left, 6.0)) * (0.25 + 4.0 * second.w) * left * left;
    light *= min(1.0, progress * 12.0) * sqrt(flashes);
}
