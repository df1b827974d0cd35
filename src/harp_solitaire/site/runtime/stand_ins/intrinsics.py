"""Each `intrinsics` module in a browser. Only compiled code uses its names, so they are empty."""


def __getattr__(name: str) -> None:
    if name.startswith("_"):
        raise AttributeError(name)
