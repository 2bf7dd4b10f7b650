"""From modules and their compendiums to plain values. `documents.py` is the way in."""
