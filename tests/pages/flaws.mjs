/**
 * Runs in the page. Lists what is wrong with the layer in front: anything off the screen, text that spills out of its
 * control, controls or lines that overlap, targets under 44 px, and a play screen that scrolls.
 */
export function layoutFlaws() {
  const layer = document.querySelector('.layer[aria-hidden="false"]');
  const flaws = [];
  const name = (element) => element.dataset.action ?? `${element.className} “${element.textContent.slice(0, 24)}”`;
  const seen = (selector) =>
    [...layer.querySelectorAll(selector)].filter((each) => {
      const { width, height } = each.getBoundingClientRect();
      return width > 1 && height > 1 && each.checkVisibility() && !each.parentElement.closest(".board");
    });
  const parts = seen(
    "button, input, summary, h1, h2, h3, p, th, td, code, output, .board, .name, .pips, .score, .terms",
  );

  for (const part of parts) {
    const box = part.getBoundingClientRect();
    const scrolls = part.closest(".scroll");
    if (box.left < -0.5 || box.right > innerWidth + 0.5) flaws.push(`${name(part)} is off the side`);
    if (!scrolls && (box.top < -0.5 || box.bottom > innerHeight + 0.5)) flaws.push(`${name(part)} is off the end`);
    const mayCut = part.matches("input, .board") || getComputedStyle(part).textOverflow === "ellipsis";
    if (!mayCut && part.scrollWidth > part.clientWidth + 1) flaws.push(`${name(part)} spills its text`);
    if (part.matches("button, input, summary") && Math.min(box.width, box.height) < 43.5) {
      flaws.push(`${name(part)} is ${Math.round(box.width)} by ${Math.round(box.height)}`);
    }
    for (const other of parts.slice(parts.indexOf(part) + 1)) {
      if (part.contains(other) || scrolls !== other.closest(".scroll")) continue;
      const next = other.getBoundingClientRect();
      const across = Math.min(box.right, next.right) - Math.max(box.left, next.left);
      const down = Math.min(box.bottom, next.bottom) - Math.max(box.top, next.top);
      if (across > 1 && down > 1) flaws.push(`${name(part)} overlaps ${name(other)}`);
    }
  }
  const page = document.scrollingElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) flaws.push("the page scrolls");
  const board = layer.querySelector(".play .board")?.getBoundingClientRect();
  if (board && Math.max(board.width, board.height) < 150) flaws.push("the board is squeezed out");
  return flaws;
}
