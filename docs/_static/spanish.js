// What Sphinx's scripts say on a Spanish page, and a search of the Spanish pages alone.
"use strict";

Documentation.addTranslations({
  locale: "es",
  plural_expr: "n === 1 ? 0 : 1",
  messages: {
    ", in ": ", en ",
    "Hide Search Matches": "Quitar el resaltado",
    "Preparing search...": "Preparando la búsqueda…",
    Searching: "Buscando",
    "Search Results": "Resultados",
    "Search finished, found one page matching the search query.": [
      "Hay un resultado.",
      "Hay ${resultCount} resultados.",
    ],
    "Your search did not match any documents. Please make sure that all words are spelled correctly and that you've selected enough categories.":
      "No hay resultados. Prueba con menos palabras, o con otras.",
  },
});

{
  const pages = JSON.parse(document.currentScript.dataset.pages);
  const unaccented = (word) => word.normalize("NFD").replace(/\p{M}/gu, "");

  // Sphinx starts its search on the same event, but listens later.
  document.addEventListener("DOMContentLoaded", () => {
    if (typeof Search === "undefined") return;
    const index = Search._index;
    for (const part of ["terms", "titleterms"]) {
      const kept = new Map();
      for (const [term, files] of Object.entries(index[part])) {
        const ours = [files].flat().filter((file) => pages.includes(index.docnames[file]));
        const plain = unaccented(term);
        if (ours.length) kept.set(plain, [...(kept.get(plain) ?? []), ...ours]);
      }
      index[part] = Object.fromEntries(kept);
    }
    const search = Search._performSearch;
    Search._performSearch = (query, terms, ...more) =>
      search(query, new Set([...terms].map(unaccented)), ...more).filter(([page]) =>
        pages.includes(page),
      );
  });
}
