"""The world, its schedule, and the systems that change and show it."""
