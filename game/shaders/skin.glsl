// For fragment shaders that follow skin.vert.
uniform vec2 radii;
uniform float is_flat;
in vec2 turns;
in vec3 point, normal;
out vec4 colour;

vec2 skin_place() { return turns + vec2(0.0, (1.0 - is_flat) * radii.y / radii.x * sin(TAU * turns.y) / TAU); }
float skin_facing() { return max(is_flat, dot(normal, normalize(eye - point))); }

// Softens the outline, in place of multisampling.
float skin_cover(float facing) { return clamp(facing * facing * 90.0 * pixel * max(1.0, zoom), 0.0, 1.0); }
