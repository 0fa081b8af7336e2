"""The ship, the Greebles and the bosses."""
