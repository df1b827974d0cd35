"""Mine the drills, and print the lines of their file."""

from . import mine

if __name__ == "__main__":
    print(*mine(), sep="\n")
