#version 150
uniform sampler2D source;
in vec2 at;
out vec4 colour;

void main() {
    vec2 d = 1.0 / vec2(textureSize(source, 0));
    colour = 0.25 * (textureLod(source, at + d, 0.0) + textureLod(source, at - d, 0.0)
        + textureLod(source, at + vec2(d.x, -d.y), 0.0) + textureLod(source, at + vec2(-d.x, d.y), 0.0));
    if (any(isnan(colour)) || any(isinf(colour))) colour = vec4(0.0);  // or one bad pixel would spread to all
}
