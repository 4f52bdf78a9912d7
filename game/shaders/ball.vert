#version 150
// A square that faces the eye, round a ball at the scene's centre. `across` is 1 long at the ball's outline.
#pragma include "stage.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform float ball, room;  // its radius, and how far beyond its outline to draw
in vec4 p3d_Vertex;
out vec2 across;
out vec3 point;

void main() {
    vec3 back = normalize(eye), right = normalize(cross(eye_up, back)), up = cross(back, right);
    float sine = min(ball / length(eye), 0.9999), cosine = sqrt(1.0 - sine * sine);
    across = p3d_Vertex.xy * room;
    point = ball * (back * sine + cosine * (across.x * right + across.y * up));
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(point, 1.0);
}
