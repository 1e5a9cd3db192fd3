from functools import lru_cache

from django.urls import reverse


def address(route: str, *arguments: object) -> str:
    """`reverse`, remembered: a table asks for the same few dozen addresses all evening."""
    return _reversed(route, *map(str, arguments))


@lru_cache(maxsize=4096)
def _reversed(route: str, *arguments: str) -> str:
    return reverse(route, args=arguments)
