// Narrows the galleries of a page. Each card carries its own groups, in its own language.
"use strict";

document.addEventListener("DOMContentLoaded", () => {
  const form = document.querySelector(".dotarules-filters");
  const search = form.querySelector("input");
  const count = form.querySelector("output");
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const cards = [...document.querySelectorAll(".dotarules-card[data-facets]")].map((element) => ({
    element,
    facets: new Map(JSON.parse(element.dataset.facets)),
    text: plain(`${element.id} ${element.textContent}`),
  }));

  const menus = new Map();
  for (const name of new Set(cards.flatMap((card) => [...card.facets.keys()]))) {
    const choices = [...new Set(cards.flatMap((card) => card.facets.get(name) ?? []))].sort();
    if (choices.length < 2) continue;
    const menu = document.createElement("select");
    menu.append(new Option(form.dataset.any, ""), ...choices.map((choice) => new Option(choice)));
    const label = document.createElement("label");
    label.append(name, " ", menu);
    count.before(label);
    menus.set(name, menu);
  }

  function narrow() {
    const words = plain(search.value).split(/\s+/);
    const chosen = [...menus].filter(([, menu]) => menu.value);
    for (const { element, facets, text } of cards) {
      element.hidden = !(
        words.every((word) => text.includes(word)) &&
        chosen.every(([name, menu]) => facets.get(name)?.includes(menu.value))
      );
    }
    for (const section of document.querySelectorAll("section:has(.dotarules-card)")) {
      const isEmpty = !section.querySelector(".dotarules-card:not([hidden])");
      section.hidden = isEmpty && !section.contains(form);
    }
    const shown = cards.filter((card) => !card.element.hidden).length;
    count.value = form.dataset.count.replace("{n}", shown);
  }

  form.addEventListener("input", narrow);
  form.addEventListener("submit", (event) => event.preventDefault());
  // A link to a card or a heading that is filtered out would lead nowhere.
  window.addEventListener("hashchange", () => {
    const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    if (target?.closest("[hidden]")) {
      form.reset();
      narrow();
      target.scrollIntoView();
    }
  });
  form.hidden = false;
  narrow();
});
