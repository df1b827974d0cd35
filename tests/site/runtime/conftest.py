import pytest

from harp_solitaire.site.runtime import build_runtime


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A folder with the runtime in `runtime/`."""
    folder = tmp_path_factory.mktemp("site")
    build_runtime(folder / "runtime", print)
    return folder
