"""The Starclaw display face."""
