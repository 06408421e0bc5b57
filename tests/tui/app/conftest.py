import pytest

from tui.app.widgets import why


@pytest.fixture(autouse=True)
def warm_cache(private_home, tmp_path_factory, monkeypatch):
    """Each sample is scored and parsed once for all these tests, and in this process."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "app-cache"))
    monkeypatch.setattr("engine.work.workers.WORTH_A_POOL_SECONDS", float("inf"))
    monkeypatch.setattr(why, "REST_SECONDS", 0.02)
