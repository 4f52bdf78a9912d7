// For fragment shaders that follow well.vert.
in vec2 corner, across;
flat in vec4 tint, spin;
flat in float shadow, half_side, ripple;
flat in int marks;
out vec4 colour;
const int SELECTED = 1, HOVERED = 2, ASCENDANT = 4, DIVING = 8;

// From afar a well is drawn larger than it is, so that it can be seen.
float drawn_shadow() { return length(vec2(shadow, min(2.6, 10.0 * shadow / max(1.0, zoom)))); }
float from_middle() { return length(corner) * half_side; }
float line(float off, float width) { return bell(off / max(width, 0.6 / pixel)); }
