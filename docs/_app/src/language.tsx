// Each page has a twin in the other language, so that the site's menus around it match.
import type { Lang } from "./protocol";
import { keep, recall } from "./storage";
import { WORDS } from "./words";

export const lang: Lang = document.documentElement.lang === "es" ? "es" : "en";
const other: Lang = lang === "es" ? "en" : "es";
const twin = `${document.getElementById("live")?.dataset.twin}.html`;

/** Go to the twin if the address asks for it, or if the visitor reads Spanish. Tells whether. */
export function leaveForTwin(): boolean {
  const asked = new URLSearchParams(location.search).get("lang");
  if (asked) keep("lang", asked);
  const wanted = asked ?? (lang === "es" ? lang : (recall("lang") ?? navigator.language));
  if (wanted.startsWith("es") === (lang === "es")) return false;
  location.replace(twin + location.hash);
  return true;
}

export const Languages = () => (
  <a class="language" lang={other} hreflang={other} href={`${twin}?lang=${other}`}>
    {WORDS[other].language}
  </a>
);
