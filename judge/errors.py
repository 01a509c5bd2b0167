"""Errors whose message is written for the person who caused them."""


class UserError(Exception):
    """A wrong call. The message names the cause and needs no traceback."""
