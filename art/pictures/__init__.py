"""Every picture in gfx/, by subject. drawing/__init__.py says how to add one."""
