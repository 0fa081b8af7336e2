"""The Cat Navy, the Greeble craft and what drifts among them, seen from above."""
