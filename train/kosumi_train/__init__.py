"""Labels positions with a teacher network, trains the student, and exports it."""
