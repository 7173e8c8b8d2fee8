/** The coach's numbers, shared by both languages. */
import { digits, ltr } from "../../words";

/** An equity, or a difference of two, with its sign. */
export function equity(value: number, decimals = 3): string {
  const text = Math.abs(value).toFixed(decimals);
  return ltr((Number(text) === 0 ? "" : value < 0 ? "−" : "+") + text);
}

export function fixed(value: number, decimals: number): string {
  return digits(value.toFixed(decimals));
}

/** A wait in seconds, in the largest unit that it about fills. */
export function span(seconds: number): [count: number, unit: "minute" | "hour" | "day"] {
  const minutes = Math.max(1, Math.round(seconds / 60));
  const hours = Math.round(minutes / 60);
  if (minutes < 60) return [minutes, "minute"];
  return hours < 24 ? [hours, "hour"] : [Math.round(hours / 24), "day"];
}
