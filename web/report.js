// A link to a stage unfolds it.
"use strict";
{
  function unfold(hash) {
    const stage = document.getElementById(hash.slice(1));
    if (stage?.matches("details")) stage.open = true;
  }
  addEventListener("DOMContentLoaded", () => unfold(location.hash));
  addEventListener("click", ({ target }) => unfold(target.closest(".squares a")?.hash ?? ""));
}
