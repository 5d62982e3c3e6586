import coin_game
import pytest

from shipyard.games import GAMES


@pytest.fixture
def coin(monkeypatch):
    """Makes the one-die game known to the runner, and gives its `scenario`."""
    monkeypatch.setitem(GAMES, coin_game.GAME.name, coin_game.GAME)
    return coin_game.scenario
