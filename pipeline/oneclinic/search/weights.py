"""How much each kind of match counts. A point is a unit of BM25: one word's rarity, between 0 and about 13.

A share multiplies the rarity of the word concerned. `eval/search_quality.py` measures a change to any of these.
"""

# Names
CERTAIN_TYPO = 0.9  # share: the word is in no name, or is far rarer than its neighbour
POSSIBLE_TYPO = 0.35
FAR_RARER = 30
CUT_SHORT = 0.5
RUN_TOGETHER = 0.9
INITIALS = 0.85
WHOLE_NAME = 0.25  # share of all the query's words
IN_PASSAGE = 0.75

# Places and identifiers
CITY = 1.0  # share, for a city at the end of the query or after "in"
CITY_POINTS = 7.0
CITY_ELSEWHERE = 0.2
CITY_TYPO = 0.9
NAMESAKE = 0.7  # of a city's points, for a clinic elsewhere that is named after it
REPEATED_PLACE_WORD = 0.7  # "Fresno Dialysis Fresno"
STATE_POINTS = 4.0
MENTIONED_STATE_POINTS = 2.0
ZIP_POINTS = 16.0
ZIP_AREA_POINTS = 4.0  # the same first three digits
STREET = 1.0  # share, where the query also says "Ave" or has a house number
UNMARKED_STREET = 0.3
ADDRESS_POINTS = 14.0
UNIT_POINTS = 2.0
IDENTIFIER_POINTS = 100.0

# Needs. A word of a service line is a lay word, and any other word that some name has is a proper word.
UNLIKE, ALIKE = 0.25, 0.5  # cosines with the nearest phrase of a service line: not a need at all, and fully one
FEW_LAY_WORDS, MANY_LAY_WORDS = 0.4, 1.0  # the same for the lay words' part of the query's points
UNKNOWN_WORD = 0.3  # share: a word that is in no name and no service line is a little lay, if it is English
NEAR_NAME = 0.7
FILLER_POINTS = 2.5
FILLER_IN_NAME = 0.5
NEED_IN_NAME = 0.15  # share of the lay words, for the best specialty, in any query
NEED = 0.6  # and on top of that in a need
NEED_POINTS = 3.0
MAX_NEED_POINTS = 12.0
NAME_WORD_IN_NEED = 0.4
PROPER_WORD_IN_NEED = 0.6
PLACE_IN_NEED = {"zip": 0.4, "area": 2.0, "state": 2.0, "namesake": 0.2}  # multiply those places' points

VECTOR = 7.0  # points for a cosine of 1
