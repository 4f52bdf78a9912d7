#version 150
#pragma include "stage.glsl"
#pragma include "surface.glsl"
uniform float gain;
in vec4 p3d_Vertex;  // its place, its data and its number
out vec3 light;

void main() {
    float facing;
    vec3 point = on_surface(p3d_Vertex.xy, facing);
    float rich = p3d_Vertex.z / (p3d_Vertex.z + 1.5);
    gl_Position = facing > 0.0 ? lifted(point) : NOWHERE;
    gl_PointSize = max(2.0, (3.0 + 14.0 * rich) * pixel);
    light = vec3(0.9, 1.7, 2.6) * rich * gain * (1.0 + 0.3 * sin(1.3 * time + p3d_Vertex.w)) * smoothstep(0.0, 0.3, facing);
}
