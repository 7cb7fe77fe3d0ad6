# KataGo's commands for the position, the rules and analysis.

# set_position replaces the game, and has no history.
boardsize 7
play white D4
10 set_position b A1 w G7 b B2
#? []
11 list_stones white
#? [G7]
12 move_history
#? []

# kata-set-rule changes one part of the rules, and keeps the others.
kata-set-rules aga
kata-set-rule suicide true
kata-set-rule ko simple
20 kata-get-rules
#? [.*"ko":"SIMPLE","scoring":"AREA","suicide":true,"tax":"NONE","whiteHandicapBonus":"N-1".*]

# The lines of an analysis are part of the reply.
clear_board
30 kata-search_analyze black pvVisits true
#? [info move .* pv( \w+)+ pvVisits( \d+)+\s.*play \w+]
