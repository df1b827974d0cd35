"""Tasks for the server's pool. Its process imports them, so they cannot be in a test's own file."""

import os


def until_cancelled(job):
    job.progress(0)
    job.cancel.wait()


def process_id(_):
    return os.getpid()


def crash(_):
    os._exit(1)


def refuse(job, kind):
    raise kind


def unreadable(job):
    class Answer:
        def __reduce__(self):
            return int, ("no number",)

    return Answer()
