/** All text comes from here: one table per language, of the same shape. */
import type { Language, Settings } from "../bindings";
import { ar } from "./ar";
import { en } from "./en";
import { useEasternDigits } from "./format";

export { arabicCount, digits, englishCount, isolate, ltr, percent, type Who } from "./format";

export type Tongue = "ar" | "en";

let current: Tongue = "ar";

/** The language to speak: the chosen one, else the system's, else Arabic. */
export function resolveLanguage(setting: Language, system: string): Tongue {
  if (setting !== "system") return setting;
  return /^en\b/i.test(system) ? "en" : "ar";
}

export function speak(settings: Pick<Settings, "language" | "digits">, system: string): void {
  current = resolveLanguage(settings.language, system);
  useEasternDigits(current === "ar" && settings.digits === "eastern");
}

export function language(): Tongue {
  return current;
}

/** Makes a pair of tables into a function that gives the one in use. A feature may keep its own pair. */
export function table<Words>(tables: Record<Tongue, Words>): () => Words {
  return () => tables[current];
}

export const words = table({ ar, en });
