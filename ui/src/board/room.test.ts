import { expect, test } from "vitest";
import { Room } from "./room";

const PHONE = { width: 360, height: 640 };

function roomAfter(...heights) {
  const room = new Room();
  heights.forEach((height) => room.measure({ width: 350, height }, PHONE));
  return room;
}

test("a question shrinks the board as it is, and gives it back", () => {
  expect(roomAfter(500, 400).full.height).toBe(500);
  expect(roomAfter(500, 400).scale(500)).toBe(0.8);
  expect(roomAfter(500, 400).scale(380)).toBe(1);
  expect(roomAfter(500, 400, 500).scale(500)).toBe(1);
});

test("more room, much less room or another window lays the board out afresh", () => {
  expect(roomAfter(400, 500).full.height).toBe(500);
  expect(roomAfter(500, 300).full.height).toBe(300);
  const room = roomAfter(500);
  room.measure({ width: 350, height: 450 }, { width: 360, height: 590 });
  expect(room.full.height).toBe(450);
});
