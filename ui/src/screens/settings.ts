import type { Settings } from "../bindings";
import { choice, page, section, toggle } from "../controls";
import { h, type Child } from "../dom";
import { extensions } from "../extensions";
import type { Layer } from "../router";
import { changeSettings, view } from "../session";
import { language, words } from "../words";

type Flag =
  "sound" | "haptics" | "point_numbers" | "dice_calls" | "face_to_face" | "auto_forced" | "auto_roll" | "auto_bear_off";
type Pick = "language" | "digits" | "theme" | "speed" | "direction";

function render(): HTMLElement {
  const { settings: w, home } = words();
  const { settings } = view();
  const flag = (key: Flag, note?: string): HTMLElement =>
    toggle(key, w[key], settings[key], (on) => changeSettings({ [key]: on }), note);
  const pick = <Key extends Pick>(key: Key, labels: Record<Settings[Key], Child>): HTMLElement =>
    choice<string>(key, w[key], Object.entries<Child>(labels), settings[key], (value) =>
      changeSettings({ [key]: value }),
    );
  const taps = [
    ["moves", w.tapMoves],
    ["selects", w.tapSelects],
  ] as const;
  return page(
    home.settings,
    section(
      w.general,
      pick("language", {
        system: w.system,
        ar: h("span", { lang: "ar" }, "العربية"),
        en: h("span", { lang: "en" }, "English"),
      }),
      language() === "ar" && pick("digits", { western: "123", eastern: "١٢٣" }),
      pick("theme", { system: w.system, light: w.light, dark: w.dark }),
      flag("sound"),
      flag("haptics"),
    ),
    section(
      w.board,
      choice("tap_moves", w.tap, taps, settings.tap_moves ? "moves" : "selects", (tap) =>
        changeSettings({ tap_moves: tap === "moves" }),
      ),
      pick("direction", w.directions),
      pick("speed", w.speeds),
      flag("point_numbers"),
      flag("dice_calls"),
      flag("face_to_face", w.faceToFaceNote),
    ),
    section(w.shortcuts, flag("auto_forced"), flag("auto_roll"), flag("auto_bear_off")),
    extensions.map((extension) => extension.settings?.()),
  );
}

export const settingsScreen: Layer = { name: "settings", kind: "screen", render };
