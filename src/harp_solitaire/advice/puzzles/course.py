"""The course: a puzzle for each idea, in the order in which they build on one another."""

from typing import NamedTuple

from ...messages import Message


class Lesson(NamedTuple):
    title: Message
    text: Message


LESSONS = {
    "65": Lesson(Message("course.place_title"), Message("course.place")),
    "151": Lesson(Message("course.dig_title"), Message("course.dig")),
    "224": Lesson(Message("course.unpin_title"), Message("course.unpin")),
    "446": Lesson(Message("course.park_title"), Message("course.park")),
    "120": Lesson(Message("course.not_yet_title"), Message("course.not_yet")),
    "519": Lesson(Message("course.fetch_title"), Message("course.fetch")),
    "306": Lesson(Message("course.fetch_several_title"), Message("course.fetch_several")),
    "7": Lesson(Message("course.twin_title"), Message("course.twin")),
    "23": Lesson(Message("course.room_title"), Message("course.room")),
    "264": Lesson(Message("course.kings_run_title"), Message("course.kings_run")),
    "96": Lesson(Message("course.look_ahead_title"), Message("course.look_ahead")),
    "669": Lesson(Message("course.build_or_wait_title"), Message("course.build_or_wait")),
    "126": Lesson(Message("course.unpack_title"), Message("course.unpack")),
}
"""Each lesson, by its puzzle's number.

The daily puzzles skip these numbers, so a change here would change every date's puzzle.
"""
