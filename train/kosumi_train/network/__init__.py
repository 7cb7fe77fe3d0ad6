"""The student: its definition, and the layers that compute it on each device."""
