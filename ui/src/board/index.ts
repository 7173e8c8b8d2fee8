export { Board } from "./board";
export { die } from "./dice";
export { BAR, OFF, type Seat } from "./geometry";
export { across, type Army, type Arrows, type Hop, type Mark, type Scene, type Shade, type Throw } from "./scene";
export { loadGrain } from "./woodwork";
