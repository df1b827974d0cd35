"""Sending messages as data, so that no client has to read a sentence."""

from typing import Any

from ..messages import Message


def with_message_data(answer: dict[str, Any]) -> dict[str, Any]:
    """Beside each key that holds a message, such as "reason", this adds "reason_message"."""
    worded = {key: value for key, value in answer.items() if isinstance(value, Message)}
    return {
        **{key: _within(value) for key, value in answer.items()},
        **{f"{key}_message": message.to_json() for key, message in worded.items()},
    }


def _within(value: object) -> object:
    if isinstance(value, dict):
        return with_message_data(value)
    return [*map(_within, value)] if isinstance(value, list | tuple) else value
