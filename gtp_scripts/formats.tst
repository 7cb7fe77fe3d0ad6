# The records of other servers.

# 10: Tygem's GIB, in CP949 with CRLF: three handicap stones, and a pass by White.
10 loadsgf formats/tygem.gib
#? [black]
11 list_stones black
#? [((D4|D16|Q16|R6|A1)\s*){5}]
12 list_stones white
#? [((Q3|T19)\s*){2}]
13 kata-get-rules
#? [.*TERRITORY.*]

# 20: WBaduk's NGF on 13x13: two handicap stones, and a pass by White.
20 loadsgf formats/wbaduk.ngf
#? [white]
21 list_stones black
#? [((D4|K10|C12|N13)\s*){4}]
22 list_stones white
#? [L3]
23 loadsgf formats/wbaduk.ngf 2
#? [black]

# 30: Pandanet's UGF on 13x13, in Shift-JIS: two handicap stones, a pass by White, and a variation.
30 loadsgf formats/pandanet.ugf
#? [white]
31 list_stones black
#? [((D4|K10|C11|A13)\s*){4}]
32 list_stones white
#? [K3]

# 40: a GUI may send the komi with a decimal comma.
40 komi 5,5
#? []
41 get_komi
#? [5\.5]
