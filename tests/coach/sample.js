/** Its first play, 6/2 with a 3-1, is a blunder to any engine, and so is its drop. */
export const MATCH_FILE = `; [EventDate "2025.03.14"]
 5 point match

 Game 1
 عبد الرحمن Abd al-Rahman : 0      Noor : 0
  1) 31: 6/2                     42: 8/4 6/4
  2) 61: 13/7 8/7                53: 8/3 6/3
  3) 65: 24/13                   Doubles => 2
  4)  Takes                      21: 13/11 6/5
  5) 44: 6/2(2) 8/4(2)           63: 13/4
  6)  Doubles => 4               Drops
      Wins 2 points
`;
