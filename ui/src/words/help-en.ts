export const helpEn = {
  goal: [
    "The aim",
    "Two players race fifteen checkers each round the board. Bring all of yours into your home, the last six points of your path, and then bear them off. Whoever clears the board first wins.",
  ],
  start: [
    "The start",
    "Each side has two checkers on its 24 point, five on its 13, three on its 8 and five on its 6. You travel from 24 down to 1, and your opponent comes the other way.",
  ],
  nardyStart: [
    "The start and the direction",
    "All fifteen checkers begin on the head, your 24 point. The two heads lie in diagonal corners, and both sides travel the same way round, one behind the other.",
  ],
  headStart: [
    "The start",
    "All fifteen checkers begin on your 24 point, at the far end of your opponent’s home. You travel from 24 down to 1, and your opponent comes the other way.",
  ],
  moving: [
    "Rolling and moving",
    "Each side throws one die, and the higher starts. In backgammon and long nardy those two numbers are the first roll.",
    "Each die moves one checker that many points. One checker may take both, if the point between is open to it. A double is played four times.",
  ],
  hitting: [
    "Hitting and the bar",
    "Two checkers or more close a point to the other side. One alone is a blot: land on it, even in passing, and it goes to the bar.",
    "A checker on the bar must enter in the opponent’s home before its side does anything else. Here White enters with the 3 and hits with the 4.",
  ],
  closing: [
    "One checker holds a point",
    "Nothing is ever hit, and there is no bar. A single checker closes its point to the other side.",
  ],
  head: [
    "The head",
    "Only one checker may leave the head in a turn. The exception is your first turn, when double threes, fours or sixes may take two.",
  ],
  block: [
    "No full block",
    "You may not hold six points in a row unless an opposing checker has already passed them or been borne off. This holds after every step, so the move below is refused.",
    "A house rule, offered when you start a match, lets such a block stand in passing if the turn does not end with it.",
  ],
  pinning: [
    "Pinning",
    "Land on a lone opposing checker and you pin it: it wears a lock, and cannot move until every checker above it has left. You may add more checkers on top.",
    "A point is closed to you if your opponent has two checkers on it, or pins one of yours there. A side with a pinned checker cannot bear off.",
  ],
  mother: [
    "The mother",
    "Your last checker on your 24 point is the mother. If she is pinned, and your opponent has no checker left on their own 24, you lose 2 points at the end of that turn. If both mothers are pinned, the game is a draw and is played again.",
  ],
  runner: [
    "The lone runner",
    "Your first checker travels alone until it reaches your home. From that step on, even in the same turn, all the others may move.",
  ],
  bearingOff: [
    "Bearing off",
    "With all your checkers home, a die takes one off the point of its number. A die larger than you need takes from your highest point. You may always move inside your home instead.",
    "In backgammon, a checker hit at this stage must travel all the way home before you bear off again.",
  ],
  cube: [
    "The doubling cube",
    "Before you roll, you may offer to double the stake. Your opponent either drops, losing what the game was worth, or takes and plays on for twice as much.",
    "The taker then owns the cube, and only its owner may make the next double. So it passes to and fro.",
  ],
  gammon: [
    "Gammon and backgammon",
    "A win scores the cube’s value. If the loser has borne off nothing, it is a gammon and scores twice that. If the loser also has a checker on the bar or in the winner’s home, it is a backgammon and scores three times.",
  ],
  mars: [
    "Mars",
    "A win scores 1 point. If the loser has borne off nothing, it is a mars and scores 2. There is no triple win. A cube, where there is one, multiplies the score.",
  ],
  margin: [
    "Scoring to 31",
    "The winner scores a point for each checker that the loser has not borne off. The match goes to the first to reach 31.",
  ],
  match: [
    "The match",
    "Play to any score up to 25, or open-ended. When a side first comes within one point of the match, the next game has no doubling: the Crawford game.",
    "Under café rules there is no cube and no triple win, the winner of the opening throw rolls afresh, and each game’s winner starts the next.",
  ],
  cafe: [
    "As in the café",
    "There is no cube. The winner of the opening throw rolls afresh, and each game’s winner starts the next.",
  ],
  touch: [
    "Moving your checkers",
    "Tap a ringed checker to play the first die, and tap the dice to swap them. Hold a checker to light its destinations, or drag it there, over both dice if you like. Tap an empty point to call a checker to it.",
    "Nothing is final until you tap Done.",
  ],
  keys: [
    "With a keyboard",
    "Tab goes through the checkers that can move, and the arrows go anywhere. Enter picks a checker, and then its destination. R rolls, S swaps the dice, U undoes, C confirms, D doubles and M opens the menu.",
  ],
  stuck: [
    "What if I cannot move?",
    "The roll is shown, and the turn passes to your opponent. In backgammon this mostly happens on the bar, against a well-built home.",
  ],
  bothDice: [
    "Must I play both dice?",
    "Yes, whenever you can. If only one can be played, play it; if either can but not both, play the larger. The board dims any move that would waste a die, and a tap on it tells you why.",
  ],
  taking: [
    "Should I always take a double?",
    "No. Take with about one chance in four or better, and drop when you are clearly further behind. The pip count, the distance that each side has left, is your first guide.",
  ],
  saving: [
    "Is my game kept if I leave?",
    "Yes. The match, the cube and your stats are saved on this device after every action, even in the middle of a turn. Clearing the app’s data, or the browser’s for the web version, resets them.",
  ],
};
