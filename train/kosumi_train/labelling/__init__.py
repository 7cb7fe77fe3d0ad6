"""The first stage: finding positions, and asking the teacher about them."""
