"""Writing training's checkpoints."""

import pickle
from pathlib import Path


def save(checkpoint: Path, progress: object) -> None:
    """A run that is killed meanwhile leaves the last checkpoint as it was."""
    part = checkpoint.with_suffix(".part")
    part.write_bytes(pickle.dumps(progress))
    part.replace(checkpoint)
