/** What an event sounds and feels like. */
import type { Event, Hop } from "../bindings";
import { haptic, view } from "../session";
import { playSound, type Sound } from "../sound";

/** The sound is put together in a task of its own, so that the board does not wait for it. */
function sound(kind: Sound, delayMilliseconds = 0): void {
  if (view().settings.sound) setTimeout(() => playSound(kind, delayMilliseconds / 1000));
}

/** A checker comes down after `slide` milliseconds. Only one's own moves are felt, and any hit. */
export function hopEffects(hops: Hop[], slide: number, byHand: boolean): void {
  const strikes = hops.some((hop) => hop.hits || hop.pins);
  sound(strikes ? "hit" : "checker", slide * 0.7);
  if (strikes || byHand) haptic(strikes ? "hit" : "move");
}

export function eventEffects(event: Event): void {
  if (event.type === "opened" || event.type === "rolled") sound("dice");
  if (event.type === "doubled" || event.type === "took") sound("cube");
  if (event.type === "doubled") haptic("tick");
  if (event.type === "game_ended") haptic("win");
}
