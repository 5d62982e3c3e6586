"""The plain edits, which mean the same for any file, and the data that they are made on."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from itertools import pairwise

from shipyard.files.errors import RequestError
from shipyard.files.faults import Json, Where
from shipyard.files.schema import Conformed
from shipyard.games.protocol.editor import Edit

PLAIN_ACTIONS = ("set", "insert", "remove")


@contextmanager
def refusing_nonsense() -> Iterator[None]:
    """A quick second click can send an edit for an item that the first one took away."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, StopIteration) as error:
        raise RequestError("That change does not fit the design as it is now.") from error


def value_at(data: Json, where: Where) -> Json:
    """None if there is none."""
    with suppress(LookupError, TypeError):
        for step in where:
            data = data[step]
        return data
    return None


def whole(written: Json, conformed: Conformed) -> Json:
    """The data in its one form, with each value that failed the schema put back as written."""
    data = deepcopy(conformed.data)
    for where in conformed.broken:
        value = value_at(written, conformed.as_written(where))
        parent = value_at(data, where[:-1])
        if where and value is not None and isinstance(parent, _holder(where[-1])):
            parent[where[-1]] = value  # type: ignore[index]
    return data


def make(data: Json, edits: Iterable[Edit]) -> None:
    """Change `data` in place. Setting a key to None takes it out."""
    for edit in edits:
        parent, last = _parent(data, edit.where), edit.where[-1]
        if edit.action == "insert":
            parent.insert(last, edit.value)
        elif edit.action == "remove" or edit.value is None:
            with suppress(LookupError):
                del parent[last]
        elif last == len(parent):
            parent.append(edit.value)
        else:
            parent[last] = edit.value


def _parent(data: Json, where: Where) -> Json:
    """What holds the place. One that is absent, or is of the wrong kind, is made afresh."""
    for step, following in pairwise(where):
        if not isinstance(value_at(data, (step,)), _holder(following)):
            make(data, [Edit("set", (step,), _holder(following)())])
        data = data[step]
    return data


def _holder(step: str | int) -> type[dict[str, Json]] | type[list[Json]]:
    return list if isinstance(step, int) else dict
