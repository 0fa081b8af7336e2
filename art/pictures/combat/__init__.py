"""Bullets, effects and pickups."""
