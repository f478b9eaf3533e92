"""Many rows to and from PostgreSQL."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from typing import Any

from sqlalchemy import Connection, Integer, LargeBinary, Row, Select
from sqlmodel import SQLModel

_FETCH = 2000
_FIRST_SURVEY = 2000
_cursors = count()


def insert_many(connection: Connection, name: str, columns: Mapping[str, Sequence[Any]], replace: bool) -> None:
    """As one array for each column, because row-level security rules out COPY."""
    table = SQLModel.metadata.tables[name]
    ending, keys = "", [each.name for each in table.primary_key]
    if replace:
        # One statement may not touch a row twice, so only the last with each key is sent.
        last = {key: place for place, key in enumerate(zip(*(columns[each] for each in keys), strict=True))}
        columns = {each: [column[place] for place in last.values()] for each, column in columns.items()}
        changes = ", ".join(f'"{each}" = excluded."{each}"' for each in columns if each not in keys)
        ending = f" ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {changes}"
    stated = {each: list(column) for each, column in columns.items() if column.count(None) < len(column)}
    names = ", ".join(f'"{each}"' for each in stated)
    arrays = ", ".join(f"%b::{_type_of(table.c[each].type)}[]" for each in stated)
    connection.exec_driver_sql(
        f'INSERT INTO "{name}" ({names}) SELECT * FROM unnest({arrays}){ending}', tuple(stated.values())
    )


def _type_of(kind: object) -> str:
    return "bigint" if isinstance(kind, Integer) else "bytea" if isinstance(kind, LargeBinary) else "text"


class Surveyor:
    """Renews the planner's statistics as an import grows. With those of a small table, it would scan a large one."""

    def __init__(self) -> None:
        self._added, self._due = 0, _FIRST_SURVEY

    def note(self, connection: Connection, rows: int) -> None:
        self._added += rows
        if self._added >= self._due:
            self._due = 4 * self._added
            connection.exec_driver_sql("SELECT survey(%s)", (self._added,))


def fetched(connection: Connection, query: Select[Any]) -> Iterator[Row[Any]]:
    size = 1 if "data" in query.selected_columns else _FETCH  # A document can have 200 MB.
    batches = _declared(connection, lambda options: connection.execute(query, execution_options=options), size)
    return (row for batch in batches for row in batch)


def batches(connection: Connection, sql: str, values: Sequence[Any], long: bool) -> Iterator[Sequence[Row[Any]]]:
    sql, values = sql.replace("?", "%s"), tuple(values)
    if long:
        return _declared(connection, lambda options: connection.exec_driver_sql(sql, values, options), _FETCH)
    return iter([connection.exec_driver_sql(sql, values).all()])


def _declared(
    connection: Connection, declare: Callable[[dict[str, Any]], object], size: int
) -> Iterator[Sequence[Row[Any]]]:
    """The cursor ends with its transaction. Closed by the garbage collector, it could break another thread's."""
    name = f"rows_{next(_cursors)}"
    declare({"as_cursor": name})
    while rows := connection.exec_driver_sql(f"FETCH {size} FROM {name}").all():
        yield rows
        if len(rows) < size:
            return
