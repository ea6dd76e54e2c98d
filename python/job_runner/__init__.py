"""Owns a job from submission to its exit record. It knows nothing about chemistry."""
