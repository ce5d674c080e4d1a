"""The table, where the reader plays the computer."""

from ginrummy_widgets.kinds.table.table import Table

WIDGET = Table
