"""Bullets, effects, pickups, interface art and backdrops."""
