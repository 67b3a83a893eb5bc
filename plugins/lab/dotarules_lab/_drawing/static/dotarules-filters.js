// Narrows the galleries of a page. Each card carries its own groups, in its own language.
// The page's address holds the choices, so a link, a reload and Back all show the same cards.
"use strict";

document.addEventListener("DOMContentLoaded", () => {
  const form = document.querySelector(".dotarules-filters");
  const { q: search, more, clear } = form.elements;
  const wordsIn = (text) =>
    text.normalize("NFD").replace(/[\p{M}'’]/gu, "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

  const cards = [...document.querySelectorAll(".dotarules-card[data-facets]")].map((element) => {
    const facets = JSON.parse(element.dataset.facets);
    const labels = [facets.does, facets.status].flatMap((choices) => Object.values(choices ?? {}));
    const text = [element.id, element.textContent, ...labels].join(" ");
    return { element, facets, text: ` ${wordsIn(text).join(" ")}` };
  });
  const names = new Set(
    cards.flatMap(({ element }) => wordsIn(element.querySelector(".dotarules-name").textContent)),
  );

  // "stuns" is to find "stunned", and "aturdir" to find "aturdido". A card's name is left whole.
  const ENDINGS = /^(.{4,}?)(?:ing|ed|e?s|[ai]d[oa]s?|[aei]?r|[ai]miento|[aeo])$/;
  const stem = (word) =>
    names.has(word) ? word : word.replace(ENDINGS, "$1").replace(/^(.{3,}(.))\2$/, "$1");

  const menus = [...form.querySelectorAll("select")].filter((menu) => {
    const choices = new Map(cards.flatMap((card) => Object.entries(card.facets[menu.name] ?? {})));
    const sorted = [...choices].sort(([, a], [, b]) => a.localeCompare(b, form.lang));
    menu.append(...sorted.map(([value, label]) => new Option(label, value)));
    const narrows = choices.size > 1 || cards.some((card) => !sorted.every(([value]) => has(card, menu.name, value)));
    if (!narrows) menu.closest("label").remove();
    return narrows;
  });
  const fields = [search, ...menus];

  function has(card, name, value) {
    return Object.hasOwn(card.facets[name] ?? {}, value);
  }

  function narrow() {
    const starts = wordsIn(search.value).map((word) => ` ${stem(word)}`);
    const chosen = menus.filter((menu) => menu.value);
    for (const card of cards) {
      card.element.hidden = !(
        starts.every((start) => card.text.includes(start)) &&
        chosen.every((menu) => has(card, menu.name, menu.value))
      );
    }
    for (const section of document.querySelectorAll("section:has(.dotarules-card)")) {
      const isEmpty = !section.querySelector(".dotarules-card:not([hidden])");
      section.hidden = isEmpty && !section.contains(form);
    }
    const shown = cards.filter((card) => !card.element.hidden).length;
    form.querySelector("output").value = form.dataset.count.replace("{n}", shown);
    more.querySelector("span").textContent = chosen.length ? `(${chosen.length})` : "";
    clear.hidden = fields.every((field) => !field.value);
  }

  function writeAddress() {
    const address = new URL(location);
    for (const { name, value } of fields) {
      if (value) address.searchParams.set(name, value);
      else address.searchParams.delete(name);
    }
    if (target()?.closest("[hidden]")) address.hash = "";
    history.replaceState(history.state, "", address);
  }

  function readAddress() {
    const given = new URLSearchParams(location.search);
    for (const field of fields) field.value = given.get(field.name) ?? "";
    for (const menu of menus) menu.selectedIndex = Math.max(menu.selectedIndex, 0);
    narrow();
    // A link to a card or a heading that is filtered out would lead nowhere.
    if (target()?.closest("[hidden]")) {
      showAll();
      target().scrollIntoView();
    }
  }

  function target() {
    return document.getElementById(location.hash.slice(1).replace(/%3A/gi, ":").replace(/%2F/gi, "/"));
  }

  function showAll() {
    for (const field of fields) field.value = "";
    narrow();
    writeAddress();
  }

  // The form stays in sight, so the reader may be far below the first card that it now shows.
  const top = form.insertAdjacentElement("beforebegin", document.createElement("div"));
  top.className = "dotarules-top";
  function changed() {
    narrow();
    writeAddress();
    if (top.getBoundingClientRect().top < 0) top.scrollIntoView({ behavior: "instant" });
  }

  form.addEventListener("input", changed);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    search.blur();
  });
  more.addEventListener("click", () => {
    more.setAttribute("aria-expanded", more.getAttribute("aria-expanded") === "false");
  });
  clear.addEventListener("click", showAll);
  window.addEventListener("popstate", readAddress);
  form.hidden = false;
  readAddress();
});
