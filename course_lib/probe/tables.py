"""A pandas DataFrame or Series as plain data. Only `Table.to_pandas` imports pandas."""

import sys
from numbers import Real
from typing import Any


def describe_table(value: Any) -> dict[str, Any] | None:
    """Return the arguments of `Table` for a DataFrame or Series, and None for any other value."""
    pandas = sys.modules.get("pandas")
    if pandas is None or not isinstance(value, pandas.DataFrame | pandas.Series):
        return None
    is_series = value.ndim == 1
    columns = [value] if is_series else [column for _name, column in value.items()]
    index = [value.index.get_level_values(level) for level in range(value.index.nlevels)]
    return {
        "columns": list(map(_describe_column, columns)),
        "index": list(map(_describe_column, index)),
        "is_series": is_series,
    }


def _describe_column(column: Any) -> dict[str, Any]:
    # Other objects, such as timestamps, become strings, from which the dtype restores them.
    values = [
        float("nan") if is_missing else item if isinstance(item, Real | list | tuple) else str(item)
        for item, is_missing in zip(column.tolist(), column.isna(), strict=True)
    ]
    description = {"name": column.name, "dtype": str(column.dtype), "values": values}
    if (categories := getattr(column.dtype, "categories", None)) is not None:
        description |= {"categories": _describe_column(categories), "ordered": column.dtype.ordered}
    return description


def _get_name(column: dict[str, Any]) -> Any:
    return tuple(column["name"]) if isinstance(column["name"], list) else column["name"]


def _restore_column(column: dict[str, Any]) -> Any:
    import pandas

    series = pandas.Series(column["values"], dtype=object, name=_get_name(column))
    if "categories" not in column:
        return series.astype(column["dtype"])
    categories = _restore_column(column["categories"])
    return series.astype(pandas.CategoricalDtype(categories, column["ordered"]))


class Table(list):
    """A Series as a list of its values, or a DataFrame as a list of its rows, plus the labels."""

    def __init__(self, columns: list[dict], index: list[dict], is_series: bool) -> None:
        values = [column["values"] for column in columns]
        super().__init__(values[0] if is_series else map(list, zip(*values, strict=True)))
        self.columns, self.index_levels, self.is_series = columns, index, is_series

    def to_dict(self) -> Any:
        """Map a DataFrame's column names to Series, and a Series' index labels to its values.

        A Series is returned unchanged if its labels repeat or are row numbers (unnamed integers).
        """
        if not self.is_series:
            return {_get_name(c): Table([c], self.index_levels, True) for c in self.columns}
        first, *others = self.index_levels
        levels = [level["values"] for level in self.index_levels]
        labels = list(zip(*levels, strict=True)) if others else first["values"]
        has_row_numbers = first["name"] is None and all(type(label) is int for label in labels)
        if has_row_numbers or len(set(labels)) < len(labels):
            return self
        return dict(zip(labels, self, strict=True))

    def to_pandas(self) -> Any:
        """Build a new DataFrame or Series."""
        import pandas

        columns = list(map(_restore_column, self.columns))
        levels = list(map(_restore_column, self.index_levels))
        index = pandas.MultiIndex.from_arrays(levels) if levels[1:] else pandas.Index(levels[0])
        return (columns[0] if self.is_series else pandas.concat(columns, axis=1)).set_axis(index)
