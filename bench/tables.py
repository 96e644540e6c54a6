"""Prints figures as Markdown tables."""

Column = dict[str, float]


def print_table(title: str, columns: dict[str, Column]) -> None:
    print(f"\n| {title} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for row in next(iter(columns.values())):
        figures = (column.get(row) for column in columns.values())
        cells = (
            "" if each is None else f"{each:,.{0 if each >= 100 else 1 if each >= 10 else 2}f}" for each in figures
        )
        print(f"| {row} | {' | '.join(cells)} |", flush=True)
