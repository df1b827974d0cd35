"""Chances: how often the usual coach wins, over all the ways that the unseen cards could lie."""
