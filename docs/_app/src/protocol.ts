// What the pages ask of python/dotarules_site/session.py, and what it answers.
import type * as dr from "../generated/dotarules";

export type Lang = "en" | "es";

export interface Line {
  /** The class of its event. */
  kind: string;
  text: string;
  die: number | null;
}

export interface CardText {
  id: string;
  name: string;
  rules: string;
}

export interface Status {
  label: string;
  /** How it stands now. */
  text: string;
  /** Its keyword, if it has one. */
  reminder: CardText | null;
  is_good: boolean;
}

export interface HeroNotes {
  view: dr.HeroView;
  name: string;
  emblem: string;
  abilities: CardText[];
  spare: string[];
  items: CardText[];
  statuses: Status[];
  counters: string[];
}

/** The board at one moment. */
export interface Scene {
  round: number;
  phase: dr.Phase;
  starter: number;
  heroes: HeroNotes[];
}

/** One event of a move, and the board just after it. */
export interface Beat {
  event: dr.Event;
  line: Line;
  scene: Scene;
}

export type Labels = dr.Glossary["labels"];

export interface Table {
  view: dr.View;
  labels: Labels;
  steps: string[];
  scene: Scene;
  runes: CardText[];
  sealed: string[];
  log: { move: number; lines: Line[] }[];
  outcome: string | null;
}

export interface Way {
  action: dr.Action;
  text: string;
  /** The item that it would give up. */
  drops: CardText | null;
  /** By `keyOf` a slot. */
  forecasts: Record<string, dr.Forecast>;
}

export interface Face {
  id: string;
  name: string;
  /** The class that gives its colour, or null for its hero's. */
  style: string | null;
  emblem: string;
  /** As printed. */
  cost: number;
  stats: [label: string, value: number][];
  rules: [heading: string, text: string][];
}

export interface Choice {
  hero: dr.Slot | null;
  /** Null for an attack or a pass. */
  face: Face | null;
  copies: number;
  /** Of a hero that is there to be picked. */
  attribute: dr.Attribute | null;
  reason: string | null;
  ways: Way[];
  refused: { action: dr.Action; text: string }[];
}

export interface Screen {
  table: Table;
  /** The move that has just been made, if one has. */
  story: Beat[];
  /** A bot's name, or null for two people. */
  against: string | null;
  chooser: number | null;
  choices: Choice[];
  can_undo: boolean;
  /** Whether an undo waits for the chooser to agree. */
  undoing: boolean;
  save: string;
}

/** A moment of a replay. Both numbers count entries of the game's history. */
export interface Frame {
  table: Table;
  entries: number;
  stops: number[];
}

export interface Review {
  /** From 0 to 1, or null once it is whole. */
  progress: number | null;
  /** Player 0's chance, and the round, after each number of entries. */
  chances: number[];
  rounds: number[];
  mistakes: {
    entries: number;
    round: number;
    player: number;
    played: string;
    better: string;
    loss: number;
  }[];
}

export interface Menu {
  /** Each pack's name, by its id. */
  packs: Record<string, string>;
  bots: string[];
}

export interface Mistake {
  line: number | null;
  text: string;
}

export interface DrawnCard {
  lang: Lang;
  /** From the lab's templates, which escape all text. */
  html: string;
  /** Each `name` that it does not show, of the card itself or of an ability. */
  unused_names: { line: number; shown: string; is_own: boolean }[];
}

export interface Drawing {
  cards: DrawnCard[];
  undrawn: number;
}

export type Paper = "letter" | "a4";

/** A page to print, with the names of the cards that need two faces. */
export type Sheets =
  | { html: string; cards: number; sheets: number; long: string[] }
  | { html: null; cards: number; most: number };

export interface ShippedCard {
  id: string;
  name: string;
  kind: string;
  pack: string;
}

type Nothing = Record<string, never>;

/** Each method's arguments and result. */
export interface Methods {
  menu: [Nothing, Menu];
  start: [{ packs: string[]; against: string | null; pick: boolean }, Screen];
  start_guided: [Nothing, Screen];
  open: [{ save: string; against: string | null }, Screen];
  is_under_way: [{ save: string }, boolean];
  look: [Nothing, Screen];
  act: [{ action: dr.Action }, Screen];
  let_bot_move: [Nothing, Screen];
  hint: [Nothing, dr.Action | null];
  take_seat: [Nothing, Screen];
  undo: [Nothing, Screen];
  keep_move: [Nothing, Screen];
  replay: [{ entries: number }, Frame];
  review: [Nothing, Review];
  shipped_cards: [Nothing, ShippedCard[]];
  starter: [{ card: string }, string];
  check: [{ text: string }, { mistakes: Mistake[]; drawing: Drawing | null }];
  sheets: [{ text: string; paper: Paper }, Sheets];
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
