# Captures that decide the game. Diagrams: X black, O white.

# 10: two groups share their last liberty, and whoever takes it captures.
#      A B C D E F G H J
#    9 . . . . . . . . .
#    8 . . X . . . O . .
#    7 . . . X X O . . .
#    6 . . X O O X O . .
#    5 . . X O O X O . .
#    4 . . X O O . O . .
#    3 . . . X X O . . .
#    2 . . X . . . O . .
#    1 . . . . . . . . .
boardsize 9
clear_board
komi 6.5
gogui-setup B C8 B D7 B E7 B C6 B F6 B C5 B F5 B C4 B D3 B E3 B C2
gogui-setup W G8 W F7 W D6 W E6 W G6 W D5 W E5 W G5 W D4 W E4 W G4 W F3 W G2
10 reg_genmove black
#? [F4]
11 reg_genmove white
#? [F4]

# 20: a race of two liberties each is won by whoever starts it.
#      A B C D E F G H J
#    9 . . . . X O . . .
#    8 . . . . X O . . .
#    7 . . . . X O . . .
#    6 . . . . X O . . .
#    5 . . X X X O O O .
#    4 . . X O O X X O .
#    3 . . X O O X X O .
#    2 . . X O O X X O .
#    1 . . X . . . . O .
boardsize 9
clear_board
komi 6.5
gogui-setup B E9 B E8 B E7 B E6 B C5 B D5 B E5 B C4 B F4 B G4 B C3 B F3 B G3 B C2 B F2 B G2 B C1
gogui-setup W F9 W F8 W F7 W F6 W F5 W G5 W H5 W D4 W E4 W H4 W D3 W E3 W H3 W D2 W E2 W H2 W H1
20 reg_genmove black
#? [D1|E1]
21 reg_genmove white
#? [F1|G1]

# 30: a stone that is caught in a ladder does not run.
#      A B C D E F G H J
#    9 . . . . . . . . .
#    8 . . . . . . . . .
#    7 . . X . . . X . .
#    6 . . . . . X . . .
#    5 . . . O . . . . .
#    4 . . O X O . . . .
#    3 . . O . . . . . .
#    2 . . . . . . . . .
#    1 . . . . . . . . .
boardsize 9
clear_board
komi 6.5
gogui-setup B C7 B G7 B F6 B D4
gogui-setup W D5 W C4 W E4 W C3
30 reg_genmove black
#? [!D3]
