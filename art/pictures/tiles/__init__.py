"""Tiles, props and backdrops for boarding and tactics missions."""
