"""Grouping items by a key."""

from collections import defaultdict
from collections.abc import Callable, Iterable


def group_by[Item, Key](items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    """Map each value of `key` to its items, in order of first appearance.

    >>> group_by(["kim", "park", "lee"], len)
    {3: ['kim', 'lee'], 4: ['park']}
    """
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)
