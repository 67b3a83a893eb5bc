// What the pages ask of python/dotarules_site/session.py, and what it answers.
import type * as dr from "../generated/dotarules";

export type Lang = "en" | "es";

export interface Line {
  event: dr.Event;
  text: string;
}

export interface HeroNotes {
  emblem: string;
  abilities: string[];
  statuses: { source: string; text: string; hostile: boolean }[];
  counters: string[];
}

export interface Table {
  view: dr.View;
  steps: string[];
  /** In the order of `view.heroes`. */
  heroes: HeroNotes[];
  sealed: string[];
  log: { move: number; lines: Line[] }[];
  outcome: string | null;
}

export interface Way {
  action: dr.Action;
  text: string;
  /** By `keyOf` a slot. */
  forecasts: Record<string, dr.Forecast>;
}

export interface Face {
  /** The class that gives its colour, or null for its hero's. */
  style: string | null;
  emblem: string;
  stats: [label: string, value: number][];
  rules: [heading: string, text: string][];
}

export interface Choice {
  hero: dr.Slot | null;
  card: string | null;
  face: Face | null;
  /** Of a hero that is there to be picked. */
  attribute: dr.Attribute | null;
  reason: string | null;
  ways: Way[];
  refused: { action: dr.Action; text: string }[];
}

export interface Screen {
  table: Table;
  glossary: dr.Glossary;
  /** A bot's name, or null for two people. */
  against: string | null;
  chooser: number | null;
  choices: Choice[];
  can_undo: boolean;
  /** Whether an undo waits for the chooser to agree. */
  undoing: boolean;
  save: string;
}

export interface Frame {
  table: Table;
  number: number;
  last: number;
}

export interface Menu {
  packs: string[];
  bots: string[];
}

export interface Mistake {
  line: number | null;
  text: string;
}

export interface Drawing {
  /** Each card's HTML in each language, from the lab's templates, which escape all text. */
  cards: string[][];
  undrawn: number;
}

export interface ShippedCard {
  id: string;
  name: string;
  kind: string;
}

type Nothing = Record<string, never>;

/** Each method's arguments and result. */
export interface Methods {
  menu: [Nothing, Menu];
  start: [{ packs: string[]; against: string | null; pick: boolean }, Screen];
  open: [{ save: string; against: string | null }, Screen];
  is_under_way: [{ save: string }, boolean];
  look: [Nothing, Screen];
  act: [{ action: dr.Action }, Screen];
  let_bot_move: [Nothing, Screen];
  choose_for_me: [Nothing, Screen];
  take_seat: [Nothing, Screen];
  undo: [Nothing, Screen];
  keep_move: [Nothing, Screen];
  replay: [{ frame: number }, Frame];
  shipped_cards: [Nothing, ShippedCard[]];
  starter: [{ card: string }, string];
  check: [{ text: string }, { mistakes: Mistake[]; drawing: Drawing | null }];
  /** For each attribute of which the draft has several heroes, their names by id. */
  rivals: [{ text: string }, Record<string, string>[]];
  try_out: [{ text: string; benched: string[]; against: string | null }, Screen];
  plays_draft: [{ text: string }, boolean];
}

/** From the worker. Replies come in the order of their requests. */
export type Report = { progress: number } | { failure: string } | { reply: string };

declare global {
  /** Set by build.mjs. */
  const BUILT: { pyodide: string; library: string; stdlib: string; bytes: number };
}

export const keyOf = (slot: dr.Slot | null) => (slot ? `${slot.player}:${slot.attribute}` : "");

export const isLit = (choice: Choice) => choice.ways.length > 0;

export const targetOf = (action: dr.Action) =>
  keyOf("target" in action ? (action.target ?? null) : null);
