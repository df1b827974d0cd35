"""The value network, quantised so that every machine agrees.

It is built like an NNUE. The weights are a table with a row of `HIDDEN_UNITS` int16 for each of
many sparse binary features. The rows of the active features are summed afresh for each position.
Each sum then goes through a smooth ReLU: 0 below 0, x² / 4 up to 2, and x - 1 from there.

Two **heads** read those activations, and each gives a logit of winning, in units of `LOGIT`:

- The **value** is for a position in which a line ends.
- The **promise** is the value that a search from the position is expected to find.

A head has `HEAD_UNITS` units, each with a row of the table (see `families.OUTPUT`). The first is
linear. The others are ReLUs, of which a quarter is added and taken away in turn.

The sums saturate, since wrapping round would make the worst positions look won.
"""

HIDDEN_UNITS = 64
HEAD_UNITS = 11
SCALE = 256
"""A feature's weight of 1, quantised. A finer scale would make the files larger."""
HEAD_SCALE = 1024
"""An activation of 1, or a head's weight of 1."""
MOST_HIDDEN = 16
"""Sums are clipped to this, so that activations fit in 16 bits."""
LOGIT = HEAD_SCALE * HEAD_SCALE
"""An output of 1: it is a sum of products of two quantised numbers."""
