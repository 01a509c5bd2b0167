"""The limits that both sides of the sandbox's edge know."""

PRINTED_CHARACTERS = 2_000_000
SHOWN_CHARACTERS = 8_000
REPLY_BYTES = 1_000_000

TRACED_STEPS = 400
TRACED_ENTRIES = 12_000
VALUES_A_STEP = 12
ENTRIES_A_VALUE = 300
VALUE_CHARACTERS = 240
NAME_CHARACTERS = 60

# The host meters time. This only ends a child whose host has stopped looking.
BACKSTOP_CPU_SECONDS = 180

TOO_MUCH_PRINTED = f"Your code printed more than {PRINTED_CHARACTERS:,} characters in one case."
TOO_MUCH_RETURNED = "Your function returned something far larger than any answer."
