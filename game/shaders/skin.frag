#version 150
#pragma include "stage.glsl"
#pragma include "skin.glsl"
#pragma include "field.glsl"

void main() {
    colour = shaded_skin(smooth_field_light(skin_place()));
}
