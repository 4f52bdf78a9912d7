"""The picture: the camera, the light and everything drawn."""
