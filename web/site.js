// The site's contents: the menu on a phone, the search, and the keys / [ and ].
"use strict";
addEventListener("DOMContentLoaded", () => {
  const contents = document.querySelector(".contents");
  const menu = document.querySelector("button.menu");
  const search = contents.querySelector("input");
  const status = contents.querySelector("[role=status]");
  const groups = [...contents.querySelectorAll("details")].map((group) => ({ group, wasOpen: group.open }));
  menu.hidden = search.hidden = false;

  const current = contents.querySelector("[aria-current]");
  if (current) contents.scrollTop = current.offsetTop - contents.clientHeight / 2;

  function showMenu(shown) {
    contents.classList.toggle("shown", shown);
    menu.setAttribute("aria-expanded", shown);
  }
  menu.addEventListener("click", () => showMenu(!contents.classList.contains("shown")));

  function filter() {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    let found = 0;
    for (const { group, wasOpen } of groups) {
      const items = [...group.querySelectorAll("li")];
      for (const item of items) {
        const text = `${item.textContent} ${window.lessonTexts?.[item.dataset.slug] ?? ""}`.toLowerCase();
        item.hidden = !words.every((word) => text.includes(word));
      }
      const matches = items.filter((item) => !item.hidden).length;
      found += matches;
      group.hidden = matches === 0;
      group.open = words.length > 0 || wasOpen;
    }
    status.textContent = words.length === 0 ? "" : found === 1 ? "1 lesson" : `${found} lessons`;
  }
  search.addEventListener("input", filter);
  search.addEventListener("keydown", (event) => {
    if (event.key === "Enter") contents.querySelector("li:not([hidden]) a")?.click();
  });

  // The lessons' text comes as a script, since a page that is opened from a file may not fetch.
  const loadTexts = () => document.head.append(Object.assign(document.createElement("script"), { src: "texts.js", onload: filter }));
  search.addEventListener("focus", loadTexts, { once: true });

  addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      showMenu(false);
      search.blur();
    }
    if (event.target === search || event.metaKey || (event.ctrlKey && !event.altKey)) return;
    if (event.key === "[") document.querySelector("a[rel=prev]")?.click();
    if (event.key === "]") document.querySelector("a[rel=next]")?.click();
    if (event.key === "/") {
      event.preventDefault();
      showMenu(true);
      search.focus();
    }
  });
});
