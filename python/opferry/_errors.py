"""Each error derives from `Error`, and from the built-in class that one would expect."""


class Error(Exception):
    """The base of all that opferry raises."""


class InvalidValueError(Error, ValueError):
    """A shape, an axis or another value breaks an op's rule."""


class InvalidIndexError(Error, IndexError):
    """An index is out of range."""


class InvalidTypeError(Error, TypeError):
    """An argument has the wrong type, or a dtype has no kernel."""


class OutOfMemoryError(Error, MemoryError):
    """A result or its working memory does not fit."""


class FileError(Error, OSError, ValueError):
    """A file is missing, unreadable or not what it should be."""


class DeviceError(Error, RuntimeError):
    """A device is absent or has failed."""


class UnsupportedError(Error, NotImplementedError):
    """A legacy op or program needs something that has not been migrated."""
