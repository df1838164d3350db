"""Options and markers for the whole suite."""

import gc

import pytest


def pytest_addoption(parser):
    parser.addoption("--cold", action="store_true", help="start Python anew in every page")


@pytest.fixture(autouse=True)
def without_collection_callbacks():
    """Hypothesis leaves one. A hunt would take its lines for the problem's, and so not repeat."""
    gc.callbacks.clear()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Of the browser tests, `--quick` runs only the smoke tests."""
    for item in items:
        if item.path.parent.name == "browser" and item.path.name != "test_smoke.py":
            item.add_marker(pytest.mark.slow)
