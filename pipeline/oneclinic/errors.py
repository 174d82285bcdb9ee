"""Faults that a user can put right. Each message says where, what and what next."""


class OneclinicError(Exception):
    """Nothing was changed. The command line prints the message and exits 1."""


class UsageError(OneclinicError):
    """The arguments or settings are wrong. The command line exits 2."""


class NotFoundError(OneclinicError):
    """No clinic, listing, feed, run or decision has the id asked for."""


class ConflictError(OneclinicError):
    """A decision does not fit the listings as they are now, or what was decided before."""


class FeedError(OneclinicError):
    """A feed gave no usable snapshot. Its last good listings stay."""


class BusyError(OneclinicError):
    """Another run holds the directory. Waiting decisions are kept, and the next run publishes them."""
