"""What the server needs to know of an API."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from cluster import Cluster
from wire import Message, Struct

OPERATIONS_NOT_GIVEN = -(2**31)
ALL_TOPIC_OPERATIONS, ALL_CLUSTER_OPERATIONS = 3576, 8096  # This broker has no access control.


class HangUpError(Exception):
    """The only answer to this request is to close its connection."""


@dataclass(frozen=True)
class Api:
    key: int
    min_version: int
    max_version: int
    first_flexible: int
    request: Struct
    response: Struct
    handle: Callable[[Cluster, Message, int], Awaitable[Message | None]]
    """Takes a request and its version, and gives the reply, or None if there is to be none."""
    advertised_from: int | None = None
    """The lowest version that ApiVersions lists, if that is not `min_version`."""

    def speaks(self, version: int) -> bool:
        return self.min_version <= version <= self.max_version
