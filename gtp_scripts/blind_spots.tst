# From games that Kosumi lost to KataGo. In each it took a big group of its own
# for alive, and played on as if it were ahead. The answers are model-labelled, by g170e-b10c128.
# A star marks a known failure.

# 10: Black's stones around D10 are dead.
loadsgf sgf/pos-big-dead-group-1.sgf
10 final_status_list dead
#? [.*\bD10\b.*]

# 20: White's stones around D9 are dead.
loadsgf sgf/pos-big-dead-group-2.sgf
20 final_status_list dead
#? [.*\bD9\b.*]

# 30: White's stones around N7 are dead.
loadsgf sgf/pos-big-dead-group-3.sgf
30 final_status_list dead
#? [.*\bN7\b.*]

# 40: White's stones around L16 are dead.
loadsgf sgf/pos-big-dead-group-4.sgf
40 final_status_list dead
#? [.*\bL16\b.*]*
