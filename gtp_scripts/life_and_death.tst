# Vital points: the same move lives or kills, and decides the game. Diagrams: X black, O white.

# 10: three points in a row.
#      A B C D E F G H J
#    9 . . . X O . . . .
#    8 X X X X O . . . .
#    7 O O O O O . . . .
#    6 . . . . . . . . .
#    5 . . . . . . . . .
#    4 O O O O O O O O O
#    3 X X X X X X X X X
#    2 . . . . . . . . .
#    1 . . . . . . . . .
boardsize 9
clear_board
komi 0.5
gogui-setup B D9 B A8 B B8 B C8 B D8 B A3 B B3 B C3 B D3 B E3 B F3 B G3 B H3 B J3
gogui-setup W E9 W E8 W A7 W B7 W C7 W D7 W E7 W A4 W B4 W C4 W D4 W E4 W F4 W G4 W H4 W J4
10 reg_genmove black
#? [B9]
11 reg_genmove white
#? [B9]

# 20: the bent three.
#      A B C D E F G H J
#    9 . . X O . . . . .
#    8 . X X O . . . . .
#    7 X X O O . . . . .
#    6 O O O . . . . . .
#    5 . . . . . . . . .
#    4 O O O O O O O O O
#    3 X X X X X X X X X
#    2 . . . . . . . . .
#    1 . . . . . . . . .
boardsize 9
clear_board
komi 0.5
gogui-setup B C9 B B8 B C8 B A7 B B7 B A3 B B3 B C3 B D3 B E3 B F3 B G3 B H3 B J3
gogui-setup W D9 W D8 W C7 W D7 W A6 W B6 W C6 W A4 W B4 W C4 W D4 W E4 W F4 W G4 W H4 W J4
20 reg_genmove black
#? [A9]
21 reg_genmove white
#? [A9]

# 30: the pyramid four.
#      A B C D E F G H J
#    9 O X . . . X O . .
#    8 O X X . X X O . .
#    7 O O X X X O O . .
#    6 . O O O O O . . .
#    5 . . . . . . . . .
#    4 O O O O O O O O O
#    3 X X X X X X X X X
#    2 . . . . . . . . .
#    1 . . . . . . . . .
boardsize 9
clear_board
komi 0.5
gogui-setup B B9 B F9 B B8 B C8 B E8 B F8 B C7 B D7 B E7 B A3 B B3 B C3 B D3 B E3 B F3 B G3 B H3 B J3
gogui-setup W A9 W G9 W A8 W G8 W A7 W B7 W F7 W G7 W B6 W C6 W D6 W E6 W F6 W A4 W B4 W C4 W D4 W E4 W F4 W G4 W H4 W J4
30 reg_genmove black
#? [D9]
31 reg_genmove white
#? [D9]

# 40: the bulky five.
#      A B C D E F G H J
#    9 . . . X O . . . .
#    8 . . X X O . . . .
#    7 X X X O O . . . .
#    6 O O O O . . . . .
#    5 . . . . . . . . .
#    4 O O O O O O O O O
#    3 X X X X X X X X X
#    2 . . . . . . . . .
#    1 . . . . . . . . .
boardsize 9
clear_board
komi 0.5
gogui-setup B D9 B C8 B D8 B A7 B B7 B C7 B A3 B B3 B C3 B D3 B E3 B F3 B G3 B H3 B J3
gogui-setup W E9 W E8 W D7 W E7 W A6 W B6 W C6 W D6 W A4 W B4 W C4 W D4 W E4 W F4 W G4 W H4 W J4
40 reg_genmove black
#? [B9]
41 reg_genmove white
#? [B9]

# 50: the eight points in the corner are no territory yet, since White can make a seki there. That is bigger than the two stones at E5.
#      A B C D E F G H J
#    9 . . . . X O . O .
#    8 . . . . X O O O O
#    7 X X X X X O . O .
#    6 O O O O O O O O O
#    5 O O O O . X X X X
#    4 X X X X O X . X .
#    3 . X . X O X X X X
#    2 X X X X X X . X .
#    1 . X . X . X X X X
boardsize 9
clear_board
komi 0.5
gogui-setup B E9 B E8 B A7 B B7 B C7 B D7 B E7 B F5 B G5 B H5 B J5 B A4 B B4 B C4 B D4 B F4 B H4
gogui-setup B B3 B D3 B F3 B G3 B H3 B J3 B A2 B B2 B C2 B D2 B E2 B F2 B H2 B B1 B D1 B F1 B G1 B H1 B J1
gogui-setup W F9 W H9 W F8 W G8 W H8 W J8 W F7 W H7 W A6 W B6 W C6 W D6 W E6 W F6 W G6 W H6 W J6 W A5 W B5 W C5 W D5 W E4 W E3
50 reg_genmove white
#? [[BC][89]]
# Every defence but D8 keeps the corner.
51 reg_genmove black
#? [[ABC][89]|D9]
