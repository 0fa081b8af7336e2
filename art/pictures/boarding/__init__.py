"""The side-on cast of boarding missions. Everything faces right, about the centre of its hitbox."""
