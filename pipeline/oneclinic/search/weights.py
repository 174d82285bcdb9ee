"""How much each kind of match counts. A point is a unit of BM25: one word's rarity, between 0 and about 13.

A share multiplies the rarity of the word concerned. `eval/search_quality.py` measures a change to any of these.
"""

# Names
CERTAIN_TYPO = 0.9  # share: the word is in no name, or is far rarer than its neighbour
POSSIBLE_TYPO = 0.35
FAR_RARER = 30
CUT_SHORT = 0.5
RUN_TOGETHER = 0.9
INITIALS = 0.6
WHOLE_NAME = 0.25  # share of all the query's words
IN_PASSAGE = 0.6

# Places and identifiers
CITY = 1.0  # share, for a city at the end of the query or after "in"
CITY_POINTS = 4.0
CITY_ELSEWHERE = 0.35
CITY_TYPO = 0.9
PLACE_WORD_IN_NAME = 0.4
STATE_POINTS = 4.0
ZIP_POINTS = 16.0
ZIP_AREA_POINTS = 4.0  # the same first three digits
STREET = 0.3  # share
STREET_WITH_TYPE = 1.0  # the query also says "Ave", or has a house number
ADDRESS_POINTS = 14.0
UNIT_POINTS = 2.0
IDENTIFIER_POINTS = 100.0

# Needs
NEED_POINTS = 20.0  # for the best specialty, when the query is a need
NAME_WORD_IN_NEED = 0.15
NEED_IN_NAME = 0.25  # share of all the query's words, when it is a name

# Points for a cosine of 1
VECTOR_IN_NAME = 5.0
VECTOR_IN_NEED = 5.0
