# Where the rule sets differ, and the commands that are not in the core protocol.

# 10: New Zealand rules allow the suicide of two stones, and the opponent gets the prisoners.
boardsize 5
clear_board
gogui-play_sequence B A1 W A2 W B2 W C1
10 is_legal black B1
#? [0]
kgs-rules new_zealand
11 is_legal black B1
#? [1]
12 reg_genmove black
#? [!B1]
play b B1
13 captures white
#? [2]

# 20: White's compensation for three stones is 0, 3 or 2 points (Black has 15 points, White 10).
clear_board
komi 0.5
set_free_handicap C1 C3 C5
gogui-play_sequence W D1 B C2 W D2 B C4 W D3 W D4 W D5 B pass W pass
kgs-rules area
20 final_score
#? [B\+4\.5]
kgs-rules chinese
21 final_score
#? [B\+1\.5]
kgs-rules aga
22 final_score
#? [B\+2\.5]

# 30: restricted_genmove keeps to its list, even if that means filling an eye.
clear_board
gogui-play_sequence B A2 B B2 B B1
30 restricted_genmove black E5 C3
#? [C3]
31 restricted_genmove black A1
#? [A1]

# 40: printsgf shows the game, and the level can change in the middle of it.
kosumi-level HARD
40 kosumi-level
#? [hard]
41 printsgf
#? [\(;.*SZ\[5\]KM\[0\.5\]RU\[AGA\].*;B\[ad\];B\[bd\];B\[be\]\)]

# 50: the rules that a file names end with its game.
loadsgf sgf/rules-lower-case.sgf
clear_board
50 printsgf
#? [.*RU\[AGA\].*]
