import { expect, it } from "vitest";
import { speak } from "../../words";
import { coachWords, equity } from "./index";

const plain = (text) => text.replace(/[\u200e\u2066-\u2069]/g, "");
const numbers = (text) => plain(text).match(/\d+/g).map(Number);
const why = (reason, variant = "standard") => plain(coachWords().opinion.why([reason], variant));

const COUNTED = "hits pins shots blots buried prime rolls_denied head bears_off brings_home wastage".split(" ");
const PLACED = "keeps_pin clears makes_point keeps_point makes_anchor keeps_anchor".split(" ");

it.each(["ar", "en"])("gives every reason's own figures in %s", (language) => {
  speak({ language, digits: "western" }, "");
  for (const kind of COUNTED) {
    expect(numbers(why({ kind, better: 4, worse: 11 })), kind).toEqual(expect.arrayContaining([4, 11]));
  }
  for (const kind of PLACED) expect(numbers(why({ kind, point: 20 })), kind).toEqual([20]);
  for (const kind of ["runs", "breaks_contact"]) expect(numbers(why({ kind, lead: 12 })), kind).toEqual([12]);
  expect(numbers(why({ kind: "keeps_contact", behind: 12 }))).toEqual([12]);
  expect(numbers(why({ kind: "shots", better: 4, worse: 11 })).filter((it) => it !== 36)).toEqual([11, 4]);
  expect(numbers(why({ kind: "gammon_risk", better: 0.1, worse: 0.25 }))).toEqual([25, 10]);
});

it("counts in Arabic's dual and plurals, and calls a gammon by its game's name", () => {
  speak({ language: "ar", digits: "western" }, "");
  expect(why({ kind: "bears_off", better: 2, worse: 1 })).toBe("تخرج حجرين بدلًا من حجر واحد");
  expect(why({ kind: "head", better: 3, worse: 11 })).toBe("تترك على الرأس 3 أحجار بدلًا من 11 حجرًا");
  expect(why({ kind: "gammons", better: 0.2, worse: 0.1 }, "nardy")).toContain("بالمارس");
  const waits = [600, 2 * 3600, 86_399, 14 * 86_400].map(
    (wait) => coachWords().practice.returns(wait).split("بعد ")[1],
  );
  expect(waits).toEqual(["10 دقائق.", "ساعتين.", "يوم.", "14 يومًا."]);
});

it("signs an equity, unless it rounds to nothing", () => {
  speak({ language: "en", digits: "western" }, "");
  expect([0.25, -0.25, -0.0001].map((value) => plain(equity(value)))).toEqual(["+0.250", "−0.250", "0.000"]);
});
