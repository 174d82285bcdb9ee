"""How much a feed may hold. Each limit is well above what real feeds need; docs/feeds.md lists them."""

MIB = 1 << 20
GIB = 1 << 30

# A row past one of these is set aside. Lengths are in characters.
MAX_FIELD = 1_000
MAX_SPECIALTY = 10_000
MAX_DESCRIPTION = 100_000
MAX_LIST_ITEMS = 10_000
MAX_ROW_LINES = 1_000
MAX_JSON_LINE = 4_000_000

# A feed past one of these fails.
MAX_COLUMNS = 1_000
MAX_BAD_ROWS = 100_000  # that cannot be parted into cells
MAX_ROWS = 10_000_000
MAX_CELLS = 100_000_000
MAX_SHEET_CELLS = 20_000_000
MAX_JSON_VALUES = 25_000_000  # in a table that is one JSON document; JSON Lines has no such limit
MAX_NESTING = 64
MAX_PAGES = 100_000
MAX_MEMBERS = 100_000
MAX_TABLE_BYTES = GIB  # a table is held in memory
MAX_UNPACKED_BYTES = 64 * GIB  # a streamed file is not

# Real feeds pack about 10 to 1 and deflate tops out near 1,000 to 1. Small files are exempt.
MAX_PACKING_RATIO = 400
RATIO_APPLIES_FROM = 32 * MIB


def size_text(size: int) -> str:
    return f"{size / GIB:g} GiB" if size >= GIB else f"{size / MIB:g} MiB"
