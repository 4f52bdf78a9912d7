"""The one kind of failure that is the user's to mend."""


class InputError(ValueError):
    """A mistake in a file, flag or command. Its text is one plain message that names the cause."""
