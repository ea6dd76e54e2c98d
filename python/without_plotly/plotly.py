"""What the engine's figure workers find in place of plotly. See ../engine_prelude.py."""

raise ImportError("left out, since massaction draws the figures")
