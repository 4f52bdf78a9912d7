// What every layer knows of the camera. Colours are linear light, with premultiplied alpha.
const float PI = 3.14159265, TAU = 6.28318531;
const float EINSTEIN_RING = 2.6;  // in radii of a well's shadow
uniform vec3 eye, eye_right, eye_up;
uniform vec2 film;      // its size in pixels
uniform float focal;    // pixels that one scene unit covers, one unit from the eye
uniform float pixel;    // film pixels to one of a picture 720 high
uniform float zoom, time;
uniform float flashes;  // 1, or less under the reduced-flash setting

float squared(float x) { return x * x; }
float bell(float x) { return exp(-x * x); }
float hash(float n) { return fract(sin(n * 12.9898) * 43758.5453); }
