"""The skies and landmarks behind the action, a file for each sector."""
