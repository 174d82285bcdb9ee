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
SAME_COMPANY = 0.6  # under another of its names
WHOLE_NAME = 0.25  # share of all the query's words
IN_PASSAGE = 0.75
PROMINENT = 1.5  # points for a hospital when a name comes with no place: its clinics borrow its name

# Places and identifiers
CITY = 1.0  # share, for a city at the end of the query or after "in"
CITY_POINTS = 9.0
CITY_ELSEWHERE = 0.2
CITY_TYPO = 0.9
FAR_LARGER = 3  # times the clinics: such a city may be meant by the name of a small one that is a slip away
NAMESAKE = 0.6  # of a city's points, for a clinic elsewhere that is named after it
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
RELATED, WEAKLY_RELATED = 0.7, 0.5  # shares of the best specialty's points
ODD_WORD_IN_NAME = 0.3  # how far a query is still a need once a clinic's name has all its words

# Fit. A clinic's cover is the share of the query that it answers, by the rarity of the words.
STRONG_COVER = 0.85
STRONG_COVER_IN_TOWN = 0.64  # for a name, since the town has left few clinics that it can be
TOWN_IN_NAME = 0.4  # of its rarity: within a town, many clinics are named after it
COMPANY = 3.0  # the most that a chain's name is worth
COMPASS_WORD = 6.0  # the least that north or east is worth, since they tell one town's sites apart
PASSING = 1.5  # the most that a word such as "memorial" is worth, in a town
NAME_WITHIN = 0.2  # for a clinic whose whole name is within the query
SERVED = 0.4  # of a word of care, for a clinic in the town that has the specialty but not the word
WEAK_COVER = 0.45
WEAK_COVER_AFTER_TITLE = 0.55  # so that "Dr" alone, which is also Drive, makes no hit
CHAIN = 20  # clinics that have each word of a one-word name or a brand's: only distance tells those apart
RATHER_A_NAME = 2  # times as many clinics have the word in their name as are in the town of that name
AS_WRITTEN = 0.8  # the share from which a match counts as the word itself; below it, as half
SURELY_A_NEED = 0.55  # the cosine with a phrase
PLAINLY_A_NEED = 0.75  # below it, a few words with an odd one among them, and a town, are a name
A_PHRASE = 0.8  # from here a sentence is a need, though some clinics' names have its English words
URGENT = 0.7  # the same for a phrase of emergency care
AS_GOOD, SECOND_BEST = 0.6, 0.3  # shares from which another specialty fits strongly, and weakly
NEAR_MILES = 25.0
REACHES = (10.0, 30.0, 100.0)  # miles around a town, tried in turn until there are enough hits
ENOUGH_HITS = 10

VECTOR = 11.0  # points for a cosine of 1
PRACTITIONER_POINTS = 50.0  # for a clinic of the practitioner that the query names
