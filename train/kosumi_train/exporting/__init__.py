"""The last stage: rounding the student to bytes, in the engine's file format."""
