"""A bound on Markdown tables. Short rows are padded to the header's width, so a few bytes make many cells."""

from markdown_it.rules_block import StateBlock, table

#: In one text.
MAX_CELLS = 20_000


def affordable_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The library's rule, for a table with no more cells than characters. Any other stays as it was typed."""
    if start < state.env.get("plain_until", 0) or not table(state, start, end, True):
        return False
    last = start + 2
    while last < end and not (state.isEmpty(last) or _line(state, last).startswith("#")):
        last += 1
    columns = sum("-" in cell for cell in _line(state, start + 1).split("|"))
    cells, left = columns * (last - start - 1), state.env.get("cells_left", MAX_CELLS)
    if cells > min(left, state.eMarks[last - 1] - state.bMarks[start]):
        state.env["plain_until"] = last
        return False
    if not silent:
        state.env["cells_left"] = left - cells
    return silent or table(state, start, last, False)


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]
