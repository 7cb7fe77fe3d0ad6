# The problem solver, on diagrams with the rest of a 19x19 board empty.

# 10: a bulky five in the corner. The vital point lives or kills.
#    4 O O O O .
#    3 X X X O O
#    2 . . X X O
#    1 . . . X O
#      A B C D E
boardsize 19
clear_board
gogui-setup B A3 B B3 B C3 B C2 B D2 B D1 W A4 W B4 W C4 W D4 W D3 W E3 W E2 W E1
10 kosumi-solve black
#? [B1 lives proved\ngroup [A-D][1-3]\nline B1.*]
11 kosumi-solve white A3
#? [B1 kills proved\n.*]
12 owl_attack A3
#? [1 B1]
13 dragon_status A3
#? [critical B1 B1]
14 owl_does_defend C1 A3
#? [0]
15 owl_does_attack B1 A3
#? [1]
16 kosumi-solve_gfx white
#? [VAR W B1.*\nTRIANGLE .*\nTEXT B1 kills proved]
play white B1
17 owl_defend A3
#? [0]
18 dragon_status A3
#? [dead]

# 20: with one outside liberty, the rectangular six in the corner becomes a ko.
#    5 O O O . .
#    4 O . O O O
#    3 X X X X O
#    2 . . . X O
#    1 . . . X O
#      A B C D E
clear_board
gogui-setup B A3 B B3 B C3 B D3 B D2 B D1
gogui-setup W A4 W A5 W B5 W C5 W C4 W D4 W E4 W E3 W E2 W E1
20 kosumi-solve white
#? [B[12] ko proved\n.*]
21 owl_attack A3
#? [[23] B[12]]
