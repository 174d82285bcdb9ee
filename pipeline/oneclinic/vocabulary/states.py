"""US states and territories."""

from oneclinic.vocabulary.words import fold

_NAMES = (
    "AL Alabama, AK Alaska, AZ Arizona, AR Arkansas, CA California, CO Colorado, CT Connecticut, DE Delaware, "
    "DC District of Columbia, DC Washington DC, FL Florida, GA Georgia, HI Hawaii, ID Idaho, IL Illinois, IN Indiana, "
    "IA Iowa, KS Kansas, KY Kentucky, LA Louisiana, ME Maine, MD Maryland, MA Massachusetts, MI Michigan, "
    "MN Minnesota, MS Mississippi, MO Missouri, MT Montana, NE Nebraska, NV Nevada, NH New Hampshire, NJ New Jersey, "
    "NM New Mexico, NY New York, NC North Carolina, ND North Dakota, OH Ohio, OK Oklahoma, OR Oregon, "
    "PA Pennsylvania, RI Rhode Island, SC South Carolina, SD South Dakota, TN Tennessee, TX Texas, UT Utah, "
    "VT Vermont, VA Virginia, WA Washington, WV West Virginia, WI Wisconsin, WY Wyoming, AS American Samoa, GU Guam, "
    "MP Northern Mariana Islands, PR Puerto Rico, VI Virgin Islands, VI US Virgin Islands, FM Micronesia, "
    "MH Marshall Islands, PW Palau, AA Armed Forces Americas, AE Armed Forces Europe, AP Armed Forces Pacific"
)

# Upper-case name or code -> code.
STATE_CODES = {written: entry[:2] for entry in _NAMES.upper().split(", ") for written in (entry[:2], entry[3:])}


def state_code(written: str) -> str | None:
    """Of a name or a code, in any case and with or without dots."""
    return STATE_CODES.get(fold(written.replace(".", "")))
