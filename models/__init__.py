"""Pure maths: no entities, no screen."""
