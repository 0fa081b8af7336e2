"""The logo, icons and the art of the screens between waves."""
