"""Sending messages as data, so that no client has to read a sentence, and any can translate one."""

from typing import Any

from ..messages import Message


def with_message_data(answer: dict[str, Any]) -> dict[str, Any]:
    """Beside a key with a message or a list of them, such as "reason", adds "reason_message"."""
    whole = {}
    for key, value in answer.items():
        whole[key] = _within(value)
        if isinstance(value, Message):
            whole[f"{key}_message"] = value.to_json()
        elif isinstance(value, list | tuple) and value and isinstance(value[0], Message):
            whole[f"{key}_message"] = [message.to_json() for message in value]
    return whole


def _within(value: object) -> object:
    if isinstance(value, dict):
        return with_message_data(value)
    # Long lists of cards and moves are passed over, since every move's answer has some.
    if isinstance(value, list | tuple) and value and not isinstance(value[0], str | int | float):
        return [*map(_within, value)]
    return value
