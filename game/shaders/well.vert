#version 150
// A square that faces the eye, round a well.
#pragma include "stage.glsl"
#pragma include "surface.glsl"
uniform vec2 room;
in vec4 p3d_Vertex;  // the corner; its marks; how far its ripple has run
in vec4 second;      // where it is, and its shadow's radius
in vec4 third;       // its colour and brightness
in vec4 fourth;      // its axis: the roll on screen and the cosine to the eye; its spin; a number of its own
out vec2 corner, across;  // `across` is in shadows' radii, with the axis upwards
flat out vec4 tint, spin;
flat out float shadow, half_side, ripple;  // the first two in pixels of a picture 720 high
flat out int marks;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(second.xyz, 1.0);
    shadow = second.w * focal / gl_Position.w / pixel;
    half_side = length(vec2(room.x * shadow, room.y));
    corner = p3d_Vertex.xy;
    gl_Position.xy += corner * half_side * pixel * 2.0 / film * gl_Position.w;
    across = mat2(cos(fourth.x), sin(fourth.x), -sin(fourth.x), cos(fourth.x)) * corner * half_side / shadow;
    tint = third;
    spin = fourth;
    marks = int(p3d_Vertex.z);
    ripple = p3d_Vertex.w;
}
