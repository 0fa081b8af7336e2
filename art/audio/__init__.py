"""Starclaw's music and sounds, synthesised by Csound. See docs/audio.md."""
