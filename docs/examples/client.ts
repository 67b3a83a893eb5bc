// A client of online_server.py that draws a screen as text. The types are in dotarules.d.ts.
import type { Action, Event, Glossary, HeroView, Option, View } from "./dotarules";

export interface Screen {
  view: View;
  stamp: string;
  events: Event[];
  log: string[];
  options: Option[];
  reasons: (string | null)[];
}

function drawHero(hero: HeroView, words: Glossary): string {
  const blocks = hero.blocks.map((block) => words.labels["block"][block]);
  const life = `${words.labels["stat"]["life"]} ${hero.life}/${hero.max_life}`;
  return [words.cards[hero.card].name, life, ...blocks].join(", ");
}

function animate(event: Event): string[] {
  switch (event.type) {
    case "damaged":
      return [`-${event.amount}`];
    case "healed":
      return [`+${event.amount}`];
    default: // A later release may add events.
      return [];
  }
}

export function draw(screen: Screen, words: Glossary): string[] {
  const buttons = screen.options.map((option, index) => {
    const label = option.card ? words.cards[option.card].name : option.hero ? "Attack" : "Pass";
    return option.refusal ? `(${label}: ${screen.reasons[index]})` : `[${label}]`;
  });
  const heroes = screen.view.heroes.map((hero) => drawHero(hero, words));
  return [...screen.log, ...screen.events.flatMap(animate), ...heroes, ...buttons];
}

export function send(socket: WebSocket, screen: Screen, action: Action): void {
  socket.send(JSON.stringify({ stamp: screen.stamp, action }));
}
