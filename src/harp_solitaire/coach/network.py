"""The value network, quantised so that every machine agrees.

It is built like an NNUE: sparse binary features, one hidden layer with a ReLU, and one output. The
weights are a table with a row of `HIDDEN_UNITS` int16 for each feature. The rows of the active
features are summed afresh for each position, and the activations are multiplied by one of two
output rows (see `features.OUTPUT`). The result is the logit of winning, in units of `LOGIT`.

The sums saturate. A waste full of dead cards takes them past 16 bits, and wrapping round would make
the worst positions look won.
"""

HIDDEN_UNITS = 32
SCALE = 1024
"""A weight of 1, quantised."""
LOGIT = SCALE * SCALE
"""An output of 1: it is a sum of products of two quantised numbers."""
