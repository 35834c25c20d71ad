"""Let a small file fill several batches."""

import pytest


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr("snippets.own_data.read.form.lines.CHUNK", 600)
    monkeypatch.setattr("snippets.own_data.read.form.parquet.CELLS", 200)
    monkeypatch.setattr("snippets.own_data.read.judge.finder.KEPT", 100)
