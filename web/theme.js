// Follows the system's choice of light or dark, until the reader makes one of their own.
"use strict";
{
  const root = document.documentElement;
  // A browser may refuse storage, above all to a page that is opened from a file.
  const withStorage = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  };
  const chosen = withStorage((storage) => storage.getItem("brokerlab-theme"));
  if (chosen) root.dataset.theme = chosen;

  addEventListener("DOMContentLoaded", () => {
    const button = document.querySelector("button.theme");
    button.hidden = false;
    button.addEventListener("click", () => {
      const now = root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
      root.dataset.theme = now === "dark" ? "light" : "dark";
      withStorage((storage) => storage.setItem("brokerlab-theme", root.dataset.theme));
    });
  });
}
