"""Holds the 169 starting hands, best first."""

# By the sum of three equities: against one random hand, against three, and against a raiser's range.
ORDER = """
AA KK QQ JJ TT AKs 99 AQs AKo 88 AJs AQo ATs 77 AJo KQs ATo A9s 66 KJs A8s KQo KTs A9o QJs 55 A7s KJo
A5s A6s QTs A8o K9s A4s JTs KTo A3s 44 QJo A7o A2s Q9s K8s A5o K7s J9s A6o QTo T9s K6s K9o A4o Q8s JTo
33 K5s A3o J8s K4s T8s Q9o A2o 98s Q7s K8o K3s Q6s J9o K7o T9o J7s K2s Q5s 22 K6o T7s Q8o 97s 87s Q4s
K5o J6s J8o Q3s J5s T6s T8o K4o 96s 98o Q7o Q2s 86s 76s J4s Q6o K3o J7o J3s K2o T5s Q5o T7o 65s 95s 75s
85s 97o J2s T4s 87o Q4o T3s 54s J6o Q3o J5o T6o 64s T2s 96o 94s 84s 86o 74s 76o Q2o 93s J4o 53s 92s J3o
T5o 65o 63s 75o 85o 83s 43s 73s 95o T4o J2o 82s 52s T3o 54o 62s 64o 72s 42s T2o 94o 74o 84o 93o 32s 53o
92o 63o 43o 83o 73o 82o 52o 62o 42o 72o 32o
""".split()  # noqa: SIM905
