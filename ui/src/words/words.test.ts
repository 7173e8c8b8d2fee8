import { expect, it } from "vitest";
import { DIAGRAMS } from "../screens/diagrams";
import { digits, resolveLanguage, speak, words } from "./index";

const plain = (text) => text.replace(/[\u200e\u2066-\u2069]/g, "");

it("follows the system, and speaks Arabic when that is neither language", () => {
  const spoken = ["en-GB", "en", "ar-EG", "ru", "eng", ""].map((system) => resolveLanguage("system", system));
  expect(spoken).toEqual(["en", "en", "ar", "ar", "ar", "ar"]);
  expect(resolveLanguage("ar", "en-US")).toBe("ar");
});

it("counts in every Arabic plural form and case", () => {
  speak({ language: "ar", digits: "western" }, "");
  expect([1, 2, 3, 10, 11, 128].map(words().points)).toEqual([
    "نقطة واحدة",
    "نقطتان",
    "3 نقاط",
    "10 نقاط",
    "11 نقطة",
    "128 نقطة",
  ]);
  const won = [1, 2, 4, 12].map((points) => words().events.wonGame({ name: "", you: true }, points));
  expect(won).toEqual(["فزت بنقطة واحدة", "فزت بنقطتين", "فزت بـ4 نقاط", "فزت بـ12 نقطة"]);
  expect(words().board.describe(24, [{ shade: "dark", count: 15, pinned: false }], [])).toContain("15 حجرًا");
});

it("uses eastern digits in Arabic alone", () => {
  speak({ language: "ar", digits: "eastern" }, "");
  expect(digits("13/9 2.5")).toBe("١٣/٩ ٢٫٥");
  expect(plain(words().notation("bar/22 6/off"))).toBe("حاجز/٢٢ ٦/خارج");
  speak({ language: "en", digits: "eastern" }, "");
  expect(digits(13)).toBe("13");
});

it("has a different café call for each of the 21 rolls, in both languages", () => {
  for (const language of ["ar", "en"]) {
    speak({ language, digits: "western" }, "");
    const calls = [1, 2, 3, 4, 5, 6].flatMap((high, _, faces) =>
      faces.slice(0, high).map((low) => words().call(high, low)),
    );
    expect(new Set(calls.filter(Boolean)).size).toBe(21);
  }
});

it("draws fifteen checkers a side in every diagram", () => {
  for (const [name, { near, far }] of Object.entries(DIAGRAMS)) {
    expect(
      [near, far].map(({ counts }) => counts.reduce((a, b) => a + b)),
      name,
    ).toEqual([15, 15]);
  }
});

it("keeps out the vowel marks that WebKitGTK misplaces", () => {
  const sources = import.meta.glob("../**/*.ts", { query: "?raw", import: "default", eager: true });
  const marked = Object.values(sources).flatMap(
    (text) => text.match(/\S*(?:[\u064c-\u0652]|\u064b(?!\u0627))\S*/g) ?? [],
  );
  expect(Object.keys(sources)).toContain("./ar.ts");
  expect(marked).toEqual([]);
});
