"""The packages that only the survey extra installs."""

from importlib.util import find_spec


def require(*packages: str) -> None:
    for name in packages:
        if not find_spec(name):
            raise ModuleNotFoundError(
                f"Surveys need the survey extra ({name} is missing). "
                'Run: pip install "harp-solitaire[survey]"',
                name=name,
            )
