"""One small table, to be saved in many ways."""

NUMBERS = [[1250.5, 3, -0.25], [980, 2, 1.5], [2100.75, 4, 12], [1500, 3, 0.125], [3000.5, 5, -7]]
HEADER = ["Größe", "rooms", "price"]


def text(separator=",", header=HEADER, cell="{:g}".format, end="\n"):
    rows = [[cell(x) for x in row] for row in NUMBERS]
    if header:
        rows.insert(0, header)
    return "".join(separator.join(row) + end for row in rows)


def load(tmp_path, content, encoding="utf-8"):
    path = tmp_path / "table.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return path
