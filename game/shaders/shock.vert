#version 150
#pragma include "stage.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform float progress;
in vec4 p3d_Vertex;
out vec3 place;  // the direction round the ring, and the way from its wake to its front

void main() {
    float radius = 6.0 * (1.0 - pow(1.0 - progress, 2.5)) * mix(0.55, 1.0, p3d_Vertex.y);
    place = vec3(cos(TAU * p3d_Vertex.x), sin(TAU * p3d_Vertex.x), p3d_Vertex.y);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(place.xy * radius, 0.0, 1.0);
}
