import pytest
from designer_client import Client


@pytest.fixture
def client(tmp_path):
    """The designer on an empty folder, which has a neighbour that it must not touch."""
    (tmp_path / "ships").mkdir()
    client = Client(tmp_path / "ships")
    yield client
    client.jobs.cancel_all()
    assert client.jobs.wait(60)
