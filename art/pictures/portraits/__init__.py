"""Faces for the comms panel."""
