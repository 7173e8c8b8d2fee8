// Writes the board's wood grain, a seamless grey tile, to standard output as PGM. `icons/make.sh` runs it.
const WIDTH = 1024;
const HEIGHT = 512;

function hash(x, y, seed) {
  let h = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(seed, 1442695041);
  h = Math.imul(h ^ (h >>> 13), 1274126177);
  return ((h ^ (h >>> 16)) >>> 0) / 2 ** 31 - 1;
}

/** Smooth noise in -1..1 that repeats once per tile, with the given number of cells each way. */
function noise(x, y, across, down, seed) {
  const [u, v] = [x * across, y * down];
  const [i, j] = [Math.floor(u), Math.floor(v)];
  const ease = (t) => t * t * (3 - 2 * t);
  const mix = (a, b, t) => a + (b - a) * ease(t);
  const at = (di, dj) => hash((((i + di) % across) + across) % across, (((j + dj) % down) + down) % down, seed);
  return mix(mix(at(0, 0), at(1, 0), u - i), mix(at(0, 1), at(1, 1), u - i), v - j);
}

const pixels = Buffer.alloc(WIDTH * HEIGHT);
for (let row = 0; row < HEIGHT; row++) {
  for (let column = 0; column < WIDTH; column++) {
    const [x, y] = [column / WIDTH, row / HEIGHT];
    const bent = y + 0.07 * noise(x, y, 2, 4, 1) + 0.014 * noise(x, y, 5, 11, 2) + 0.0018 * noise(x, y, 40, 50, 3);
    const year = (((bent * 30 + 1.1 * noise(x, bent, 1, 9, 4)) % 1) + 1) % 1;
    const lateWood = year < 0.8 ? (year / 0.8) ** 3 : (1 - year) / 0.2;
    const pores = Math.max(0, noise(x, bent, 70, 380, 5) - 0.35);
    const grey =
      136 -
      lateWood * (19 + 11 * noise(x, bent, 3, 14, 6)) -
      pores * 26 +
      13 * noise(x, bent, 2, 8, 7) +
      7 * noise(x, bent, 5, 70, 8) +
      7 * noise(x, bent, 12, 260, 9);
    pixels[row * WIDTH + column] = Math.round(grey);
  }
}
process.stdout.write(Buffer.concat([Buffer.from(`P5 ${WIDTH} ${HEIGHT} 255\n`), pixels]));
