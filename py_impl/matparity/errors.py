"""The exceptions and warnings that matparity raises on purpose."""


class MatparityError(Exception):
    """A problem whose message names the cause; the command line prints it without a traceback."""


class InvalidArgument(MatparityError, ValueError):
    """A value, option or file that cannot be used as given."""


class MatparityWarning(UserWarning):
    """A result stands, but something about it deserves a look."""
