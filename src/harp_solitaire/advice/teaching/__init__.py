"""Teaching a learner: the report card, the level and the drills."""
