/** Applies the settings that hold for the whole page: language, theme and speed. */
import type { Settings, Speed } from "./bindings";
import { language, speak, words } from "./words";

/** In milliseconds: one checker's slide, and the pause before something happens without a tap. */
const TEMPOS: Record<Speed, { hop: number; pause: number }> = {
  slow: { hop: 520, pause: 1100 },
  normal: { hop: 320, pause: 650 },
  fast: { hop: 170, pause: 300 },
  instant: { hop: 0, pause: 0 },
};
/** Above this root font size, in pixels, crowded rows are laid out as columns. */
const LARGE_TEXT = 21;

const dark = (): MediaQueryList => matchMedia("(prefers-color-scheme: dark)");

export function tempo(settings: Settings): { hop: number; pause: number } {
  return TEMPOS[settings.speed];
}

export function applyAppearance(settings: Settings): void {
  const root = document.documentElement;
  speak(settings, navigator.language);
  root.lang = language();
  root.dir = language() === "ar" ? "rtl" : "ltr";
  document.title = words().app;
  root.dataset.theme = settings.theme === "system" ? (dark().matches ? "dark" : "light") : settings.theme;
  root.style.setProperty("--hop", `${tempo(settings).hop}ms`);
  const style = getComputedStyle(root);
  root.classList.toggle("large-text", parseFloat(style.fontSize) > LARGE_TEXT);
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", style.getPropertyValue("--table").trim());
}

/** Every face is loaded before any text is set, so that no fallback shows and nothing shifts. */
export function loadFonts(): Promise<unknown> {
  return Promise.all([...document.fonts].map((face) => face.load().catch(() => undefined)));
}

export function usingKeyboard(): boolean {
  return document.documentElement.classList.contains("keyboard");
}

/** Follows the system's theme, language and text size, and shows focus rings only to someone using the keyboard. */
export function watchSystem(changed: () => void): void {
  const { classList } = document.documentElement;
  dark().addEventListener("change", changed);
  window.addEventListener("languagechange", changed);
  document.addEventListener("keydown", () => classList.add("keyboard"), true);
  document.addEventListener("pointerdown", () => classList.remove("keyboard"), true);
}
