// The report opens at its first failure, and a link to a stage unfolds that.
"use strict";
{
  function unfold(hash) {
    const stage = document.getElementById(hash.slice(1));
    if (stage?.matches("details")) stage.open = true;
  }
  addEventListener("DOMContentLoaded", () => {
    if (location.hash) return unfold(location.hash);
    const failed = document.querySelector(".stage[open]");
    if (failed && failed.offsetTop > innerHeight / 2) failed.scrollIntoView();
  });
  addEventListener("click", ({ target }) => unfold(target.closest(".squares a")?.hash ?? ""));
}
