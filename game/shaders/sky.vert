#version 150
#pragma include "stage.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform float turned, gain;
in vec4 p3d_Vertex, second;  // where, and a star's size; its light
out vec3 light;
const float WIDE = 0.5;  // the sky is seen through a wider lens than the stage, so that more of it shows

void main() {
    mat2 turn = mat2(cos(turned), sin(turned), -sin(turned), cos(turned));
    vec4 clip = p3d_ModelViewProjectionMatrix * vec4(turn * p3d_Vertex.xy, p3d_Vertex.z, 0.0);
    gl_Position = vec4(clip.xy * WIDE, clip.w * 0.999999, clip.w);
    gl_PointSize = max(2.5, p3d_Vertex.w * pixel);
    light = second.rgb * gain;
}
