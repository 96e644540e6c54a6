"""Subscriptions by regex. They come in RE2's syntax, which is nearly a subset of Python's.

Unlike RE2, Python backtracks, so a hostile pattern can take very long.
"""

import re
import warnings
from functools import lru_cache

from errors import Error, RefusedError

# Only what a topic's name can hold is listed.
POSIX_CLASSES = {"alnum": "a-zA-Z0-9", "alpha": "a-zA-Z", "digit": "0-9", "lower": "a-z", "upper": "A-Z"}
POSIX_CLASSES |= {"punct": r"._\-", "word": r"\w", "xdigit": "0-9a-fA-F"}

TOKEN = re.compile(
    r"""\\Q(?P<quoted>.*?)(?:\\E|\Z)
      | (?P<not_re2>\\[1-9](?![0-7]) | \(\?(?:[=!>(\#]|<[=!]|P=))
      | \[:(?P<posix>[a-z]+):\]
      | \(\?<
      | \\.""",
    re.VERBOSE | re.DOTALL,
)
RESPELLED = {"(?<": "(?P<", r"\z": r"\Z"}


@lru_cache(maxsize=256)
def compile_pattern(regex: str) -> re.Pattern[str]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return re.compile(TOKEN.sub(_translate, regex))
    except (re.error, OverflowError, RecursionError) as reason:
        raise RefusedError(Error.INVALID_REGULAR_EXPRESSION, str(reason)) from reason


def _translate(token: re.Match[str]) -> str:
    if token["quoted"] is not None:
        return re.escape(token["quoted"])
    if token["not_re2"] or token["posix"] not in (None, *POSIX_CLASSES):
        raise re.error(f"{token[0]} is not supported")
    return POSIX_CLASSES.get(token["posix"]) or RESPELLED.get(token[0], token[0])
