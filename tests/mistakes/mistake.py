"""One small edit of tests/python_broker, of a kind that a learner might make."""

from typing import NamedTuple


class Mistake(NamedTuple):
    what: str  # the wrong behaviour, as a client would see it
    case: str  # "stage/case", which must fail
    file: str  # under app/
    right: str  # must stand in the file exactly once
    wrong: str
    says: str = ""  # the tester must print this
    never_says: str = ""
