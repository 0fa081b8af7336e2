"""The figures, bolts, portraits and markers of tactics missions."""
