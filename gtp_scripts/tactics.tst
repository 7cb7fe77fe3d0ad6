# Captures that decide the game. Diagrams: X black, O white.

# 10: stones in atari that cut the board in two are captured, or saved.
#      A B C D E F G H J
#    9 . . . . . . . . .
#    8 . . X . . . O . .
#    7 . . . X X O . . .
#    6 . . X O O X O . .
#    5 . . X O O X O . .
#    4 . . X O O X O . .
#    3 . . . X X . O . .
#    2 . . X . X O . . .
#    1 . . . . . . . . .
boardsize 9
clear_board
komi 0.5
gogui-setup B C8 B D7 B E7 B C6 B F6 B C5 B F5 B C4 B F4 B D3 B E3 B C2 B E2
gogui-setup W G8 W F7 W D6 W E6 W G6 W D5 W E5 W G5 W D4 W E4 W G4 W G3 W F2
10 reg_genmove white
#? [F3]

# 20: the ladder is started from the side that drives the stones away from their friend.
#      A B C D E F G H J
#    9 . . . . . . . . .
#    8 . . . . . . . . .
#    7 . . . . . . . . .
#    6 . . . . . . . . .
#    5 . . . X X . . . .
#    4 . . X O O . . . .
#    3 . O O X X O . . .
#    2 . . . O O . . . .
#    1 . . . . . . . . .
boardsize 9
clear_board
komi 6.5
gogui-setup B D5 B E5 B C4 B D3 B E3
gogui-setup W D4 W E4 W B3 W C3 W F3 W D2 W E2
20 reg_genmove black
#? [F4]

# 30: a double atari breaks through the wall.
#      A B C D E F G H J
#    9 . . . X O . . . .
#    8 . . . X O . . . .
#    7 . . . X O O . . .
#    6 . . . X X O . . .
#    5 . . . X O . O O .
#    4 . . . X X O X . .
#    3 . . . X O X . . .
#    2 . . . X O O . . .
#    1 . . . X . . . . .
boardsize 9
clear_board
komi 6.5
gogui-setup B D9 B D8 B D7 B D6 B E6 B D5 B D4 B E4 B G4 B D3 B F3 B D2 B D1
gogui-setup W E9 W E8 W E7 W F7 W F6 W E5 W G5 W H5 W F4 W E3 W E2 W F2
30 reg_genmove black
#? [F5]
