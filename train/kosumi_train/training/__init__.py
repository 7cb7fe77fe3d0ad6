"""The second stage: fitting the student to the labels."""
