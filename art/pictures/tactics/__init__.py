"""The figures, bolts and markers of tactics missions."""
