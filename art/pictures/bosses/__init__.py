"""The bosses of the waves, a file each, drawn in the parts that the game moves."""
