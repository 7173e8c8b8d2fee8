"""Prints Tawla's and GNU Backgammon's reviews of the same matches side by side. See scripts/compare-analysis."""
import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import correlation
from typing import Any, NamedTuple

BLUNDER = 0.08
MISTAKE = 0.04
GNUBG_SCRIPT = Path(__file__).resolve().with_name("gnubg_analysis.py")


class Decision(NamedTuple):
    file: str
    game: int
    turn: int
    kind: str
    side: int


Losses = dict[Decision, float]


def run(*command: str | Path) -> str:
    result = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=False)
    if result.returncode:
        sys.exit(result.returncode)
    return result.stdout


def our_losses(name: str, review: dict[str, Any]) -> Losses:
    losses: Losses = {}
    turns: dict[int, int] = {}
    for moment in review["moments"]:
        game, judged = moment["game"], moment["judgement"]
        if judged and judged["counts"]:
            chosen = judged["decision"].get("chosen")
            kind = "play" if chosen is None else "take" if chosen in ("take", "drop") else "double"
            losses[Decision(name, game, turns.get(game, 0), kind, int(moment["player"] == "black"))] = judged["loss"]
        if moment["stage"] != "cube" and moment["luck"] is None:
            turns[game] = turns.get(game, 0) + 1
    return losses


def gnubg_losses(cli: str, path: Path, cache: Path) -> Losses:
    """It gets our export of the file, since it misreads some sites' own."""
    folder = cache.resolve() / hashlib.sha256(path.read_bytes() + GNUBG_SCRIPT.read_bytes()).hexdigest()[:16]
    answer = folder / "decisions.json"
    if not answer.exists():
        print(f"GNU Backgammon is analysing {path.name}", file=sys.stderr)
        folder.mkdir(parents=True, exist_ok=True)
        run(cli, "convert", path, folder / "match.sgf")
        log = subprocess.run(["gnubg", "--tty", "--quiet", "--no-rc", "--python", GNUBG_SCRIPT], cwd=folder, check=True,
                             env=os.environ | {"HOME": str(folder)}, stdin=subprocess.DEVNULL, capture_output=True)
        if not answer.exists():
            sys.exit(log.stderr.decode(errors="replace"))
    return {Decision(path.name, *place): loss for *place, loss in json.loads(answer.read_text(encoding="utf-8"))}


def pr(losses: Losses, *kinds: str) -> float:
    chosen = [loss for decision, loss in losses.items() if not kinds or decision.kind in kinds]
    return 500 * sum(chosen) / len(chosen) if chosen else 0.0


def at_least(losses: Losses, size: float) -> set[Decision]:
    return {decision for decision, loss in losses.items() if loss >= size}


def row(label: str, ours: Losses, theirs: Losses) -> str:
    rates = [f"{pr(ours, *kinds):.1f} / {pr(theirs, *kinds):.1f}" for kinds in ((), ("play",), ("double", "take"))]
    mine, its = at_least(ours, BLUNDER), at_least(theirs, BLUNDER)
    cells = [label, f"{len(ours)} / {len(theirs)}", *rates, f"{len(mine)} / {len(its)}", str(len(mine & its))]
    return f"| {' | '.join(cells)} |"


def main(cli: str, folder: Path, cache: Path) -> None:
    ours: Losses = {}
    theirs: Losses = {}
    seen: set[str] = set()
    rows, rates = [], []
    for path in sorted(path for path in folder.iterdir() if path.suffix.lower() in (".mat", ".txt", ".sgf")):
        summary = run(cli, "import", path)
        if summary in seen:
            print(f"{path.name} repeats an earlier match", file=sys.stderr)
            continue
        seen.add(summary)
        ours |= our_losses(path.name, json.loads(run(cli, "analyse", "--json", "--level", "2ply", path)))
        theirs |= gnubg_losses(cli, path, cache)
        for side in (0, 1):
            pair = [{key: loss for key, loss in losses.items() if (key.file, key.side) == (path.name, side)}
                    for losses in (ours, theirs)]
            rows.append(row(f"{path.stem}, player {side + 1}", *pair))
            rates.append([pr(losses) for losses in pair])
    if not rows:
        sys.exit(f"{folder} has no .mat, .txt or .sgf file")

    print("| Tawla / GNU Backgammon | decisions | PR | checkers | cube | blunders | flagged by both |")
    print("| --- |" + " ---: |" * 6, *rows, row("**all**", ours, theirs), sep="\n")
    shared = ours.keys() & theirs.keys()
    agreement = correlation([ours[key] for key in shared], [theirs[key] for key in shared])
    mine, its = at_least(ours, BLUNDER), at_least(theirs, BLUNDER)
    print(f"\nA player's PR differs by {sum(abs(a - b) for a, b in rates) / len(rates):.1f} on average, and the losses on the"
          f" {len(shared)} decisions that both count correlate at {agreement:.2f}.\nTawla marks"
          f" {len(its & at_least(ours, MISTAKE))} of GNU Backgammon's {len(its)} blunders as a mistake or worse, and GNU"
          f" Backgammon marks {len(mine & at_least(theirs, MISTAKE))} of Tawla's {len(mine)}.")


main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
