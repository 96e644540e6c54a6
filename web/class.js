// Each heading of the class's table becomes a button that sorts by its column.
"use strict";
{
  const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
  const verdicts = { skipped: -1, failed: 0, passed: 1 };

  // A row without verdicts has one cell across all the stages.
  function cellAt(row, column) {
    let end = 0;
    return [...row.cells].find((cell) => (end += cell.colSpan) > column);
  }

  // A number or a text; undefined where the row has nothing to sort by.
  function keyOf(cell) {
    if (cell.matches(".name")) return cell.dataset.key;
    if (cell.matches(".words")) return cell.textContent.trim() || undefined;
    return cell.dataset.key ? Number(cell.dataset.key) : verdicts[cell.classList[0]];
  }

  // Rows with nothing come last in both directions, and equal rows stay in the order of their names.
  function sorted(rows, column, direction) {
    const keyed = rows.map((row) => ({ row, key: keyOf(cellAt(row, column)) }));
    keyed.sort(({ key: a }, { key: b }) => {
      if (a === undefined || b === undefined) return (a === undefined) - (b === undefined);
      return direction * (typeof a === "number" ? a - b : collator.compare(a, b));
    });
    return keyed.map(({ row }) => row);
  }

  addEventListener("DOMContentLoaded", () => {
    const body = document.querySelector("tbody");
    const rows = [...body.rows];
    const headings = [...document.querySelectorAll('th[scope="col"]')];
    for (const heading of headings) {
      const button = document.createElement("button");
      button.type = "button";
      button.title = `Sort by ${heading.textContent}`;
      button.append(...heading.childNodes);
      heading.append(button);
      heading.addEventListener("click", () => {
        const isAscending = heading.getAttribute("aria-sort") !== "ascending";
        for (const other of headings) other.removeAttribute("aria-sort");
        heading.setAttribute("aria-sort", isAscending ? "ascending" : "descending");
        body.replaceChildren(...sorted(rows, heading.cellIndex, isAscending ? 1 : -1));
        body.closest(".sheet").scrollTop = 0;
      });
    }
  });
}
