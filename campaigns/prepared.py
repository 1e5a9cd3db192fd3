"""Queries that are built and compiled once, since that takes Django far longer than running them.

Only the SQL is kept: outside `noting`, every call reads the database. It leans on Django's
undocumented SQL compiler, so `tests/campaigns/test_prepared.py` guards it.
"""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from dataclasses import dataclass
from functools import lru_cache, update_wrapper
from itertools import count, islice
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar
from uuid import UUID

from django.core.exceptions import EmptyResultSet
from django.db import connections
from django.db.models import Expression, Field, ForeignKey, QuerySet, UUIDField

from campaigns.models.rows import Viewer

P = ParamSpec("P")
T = TypeVar("T")

_ID: UUIDField = UUIDField()
#: SQLite gives ids as text, and a page's rows name the same few over and over.
_parse_id = lru_cache(maxsize=8192)(UUID)


class prepared(Generic[P, T]):
    """Decorate a function that returns a queryset; calling it then gives the rows.

    The function runs once, with blanks in place of its positional arguments: ids, numbers, texts,
    collections of them, and `Viewer`. So it can pass those to a filter, but not look at them. Keyword
    arguments, booleans and `None` reach it as they are, and it runs again for each new set of them.
    """

    def __init__(self, build: Callable[P, QuerySet[Any, T]]) -> None:
        self._build: Callable[..., QuerySet[Any, T]] = build
        self._compiled = lru_cache(maxsize=256)(self._compile)
        update_wrapper(self, build)

    def __call__(self, *arguments: P.args, **shape: P.kwargs) -> list[T]:
        return self._run(_whole, arguments, shape)

    def first(self, *arguments: P.args, **shape: P.kwargs) -> T | None:
        return next(iter(self._run(_one, arguments, shape)), None)

    def exists(self, *arguments: P.args, **shape: P.kwargs) -> bool:
        return bool(self._run(_any, arguments, shape))

    def _run(self, cut: Callable, arguments: tuple, shape: dict[str, Any]) -> list[T]:
        values: list[object] = []
        outlines = [_outline(argument, values) for argument in arguments]
        compiled = self._compiled(cut, *outlines, **shape)
        return compiled.run(values) if compiled else []

    def _compile(self, cut: Callable, /, *outlines: Hashable, **shape: Any) -> "_Compiled | None":
        positions = count()
        rows = cut(self._build(*(_blanks(outline, positions) for outline in outlines), **shape))
        compiler: Any = rows.query.chain().get_compiler(rows.db)
        try:
            sql, parameters = compiler.as_sql()
        except EmptyResultSet:
            return None
        converters = compiler.get_converters(
            [column for column, *_rest in compiler.select[: compiler.col_count]]
        )
        for position, (_functions, column) in converters.items():
            if _holds_ids(column.output_field):
                converters[position] = ([_as_id], column)
        compiler.get_converters = lambda _columns: converters
        return _Compiled(rows, compiler, sql, parameters)


def _holds_ids(field: Field) -> bool:
    return isinstance(field.target_field if isinstance(field, ForeignKey) else field, UUIDField)


def _as_id(value: str | UUID | None, _column: object, _connection: object) -> UUID | None:
    return _parse_id(value) if isinstance(value, str) else value


def _whole(rows: QuerySet) -> QuerySet:
    return rows


def _one(rows: QuerySet) -> QuerySet:
    return rows[:1]


def _any(rows: QuerySet) -> QuerySet:
    return rows.order_by().values_list("pk")[:1]


@dataclass(frozen=True)
class _Position:
    """Stands among a compiled query's parameters until a call has a value for it."""

    index: int


class Blank(Expression):
    def __init__(self, *positions: int) -> None:
        super().__init__(output_field=Field())
        self.positions = positions

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        if not self.positions:
            raise EmptyResultSet
        return ", ".join(["%s"] * len(self.positions)), [_Position(each) for each in self.positions]


class _Room(NamedTuple):
    """For so many values."""

    size: int


def _outline(argument: object, values: list[object]) -> Any:
    """What the SQL depends on. What it doesn't is added to `values`."""
    if argument is None or isinstance(argument, bool):
        return argument
    if isinstance(argument, UUID | str | int):
        values.append(argument)
        return _Room(1)
    if isinstance(argument, Viewer):
        return Viewer(*(_outline(each, values) for each in vars(argument).values()))
    if not isinstance(argument, Collection):
        raise TypeError(f"{argument!r} can't fill a blank. Pass its id, or pass it by keyword.")
    # Repeating the last value up to a power of two lets a few statements serve every length.
    given = list(argument)
    size = 1 << (len(given) - 1).bit_length() if given else 0
    values += given + given[-1:] * (size - len(given))
    return _Room(size)


def _blanks(outline: Any, positions: Iterator[int]) -> Any:
    if isinstance(outline, Viewer):
        return Viewer(*(_blanks(each, positions) for each in vars(outline).values()))
    return Blank(*islice(positions, outline.size)) if isinstance(outline, _Room) else outline


@dataclass(frozen=True, eq=False)
class _Compiled:
    rows: QuerySet
    compiler: Any
    sql: str
    parameters: tuple

    def fetch(self, values: Sequence[Any]) -> list[tuple]:
        """The rows as the database gives them."""
        connection = connections[self.compiler.using]
        values = [
            _ID.get_db_prep_value(each, connection) if isinstance(each, UUID) else each for each in values
        ]
        filled = [values[each.index] if isinstance(each, _Position) else each for each in self.parameters]
        with connection.cursor() as cursor, connection.wrap_database_errors:
            cursor.execute(self.sql, filled)
            return cursor.fetchall()

    def run(self, values: list[object]) -> list:
        answers = _answers.get()
        found = self.fetch(values) if answers is None else answers[self, tuple(values)]
        # About half of a page's queries find nothing, and need none of what follows.
        if not found:
            return []
        if self.compiler.has_extra_select:
            found = [row[: self.compiler.col_count] for row in found]
        # Connections belong to threads, so each call has a compiler of its own.
        compiler = copy(self.compiler)
        compiler.connection = connections[compiler.using]
        compiler.execute_sql = lambda *_arguments, **_named: [found]
        rows: Any = self.rows.all()
        rows.query.get_compiler = lambda *_arguments, **_named: compiler
        return list(rows)


Question = tuple[_Compiled, tuple[object, ...]]


class Answers(dict[Question, list[tuple]]):
    """What the database said to each prepared query, in the order of asking."""

    def __missing__(self, question: Question) -> list[tuple]:
        compiled, values = question
        return self.setdefault(question, compiled.fetch(values))


_answers: ContextVar[Answers | None] = ContextVar("answers", default=None)


@contextmanager
def noting(answers: Answers | None) -> Iterator[None]:
    """In this block, which must not write, no prepared query is asked twice. With None, each is again."""
    token = _answers.set(answers)
    try:
        yield
    finally:
        _answers.reset(token)
