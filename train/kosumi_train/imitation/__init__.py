"""Training without a teacher: on people's moves, or on the answers to problems."""
