import type { Variant, Why } from "../../bindings";
import { englishCount as count, percent } from "../../words";

/** One fact that favours the better play, which is the sentence's subject. */
export function why(reason: Why, variant: Variant): string {
  const gammon = variant === "standard" ? "gammon" : "mars";
  switch (reason.kind) {
    case "hits":
      return reason.better === 1 ? "hits" : `hits ${reason.better} checkers instead of ${reason.worse || "none"}`;
    case "pins":
      return reason.better === 1
        ? "pins a checker"
        : `pins ${reason.better} checkers instead of ${reason.worse || "none"}`;
    case "pins_mother":
      return "pins the mother";
    case "keeps_pin":
      return `keeps the pin on the ${reason.point}-point`;
    case "shots":
      return `cuts the opponent’s shots from ${reason.worse} of 36 to ${reason.better || "none"}`;
    case "blots":
      return `leaves ${reason.better ? count(reason.better, "blot") : "no blot"} instead of ${reason.worse}`;
    case "clears":
      return `clears the ${reason.point}-point`;
    case "buried":
      return `leaves ${count(reason.better, "checker")} out of play on the 1- and 2-points instead of ${reason.worse}`;
    case "makes_point":
      return `makes the ${reason.point}-point`;
    case "keeps_point":
      return `keeps the ${reason.point}-point`;
    case "makes_anchor":
      return `makes an anchor on the ${reason.point}-point`;
    case "keeps_anchor":
      return `keeps the anchor on the ${reason.point}-point`;
    case "prime":
      return `holds a ${variant === "standard" ? "prime" : "block"} of ${reason.better} points instead of ${reason.worse}`;
    case "rolls_denied":
      return `stops ${reason.better} of the opponent’s 36 rolls being played in full, instead of ${reason.worse}`;
    case "head":
      return `leaves ${count(reason.better, "checker")} on the head instead of ${reason.worse}`;
    case "guards_mother":
      return "does not leave the mother alone";
    case "runs":
      return `runs, with a lead of ${count(reason.lead, "pip")}`;
    case "breaks_contact":
      return `ends contact, with a lead of ${count(reason.lead, "pip")}`;
    case "keeps_contact":
      return `keeps contact, being ${count(reason.behind, "pip")} behind`;
    case "gammon_risk":
      return `cuts the risk of a ${gammon} from ${percent(reason.worse)} to ${percent(reason.better)}`;
    case "gammons":
      return `raises the chance of winning a ${gammon} from ${percent(reason.worse)} to ${percent(reason.better)}`;
    case "bears_off":
      return `bears off ${count(reason.better, "checker")} instead of ${reason.worse || "none"}`;
    case "brings_home":
      return reason.better
        ? `leaves ${count(reason.better, "checker")} outside home instead of ${reason.worse}`
        : "brings every checker home";
    case "wastage":
      return `wastes ${reason.better ? count(reason.better, "pip") : "no pips"} instead of ${reason.worse}`;
  }
}
