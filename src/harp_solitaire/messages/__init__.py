"""Every sentence that Python says to a player. Standard library only.

Code makes a `Message` from a kind and its values. The words are in `en/`, one file a subject.
"""

from .message import Message, paragraph

__all__ = ["Message", "paragraph"]
