from support.hosts import *  # noqa: F403
