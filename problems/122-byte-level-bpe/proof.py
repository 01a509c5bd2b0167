SMALL_INPUTS = [
    ["aaa", [[97, 97]]],
    ["a b", [[97, 32]]],
    ["a b", [[32, 98]]],
    ["a\nb", [[97, 10]]],
    ["abc", [[98, 99], [97, 98]]],
    ["abc", [[97, 98], [256, 99]]],
    ["abc", [[97, 98], [98, 99]]],
    ["abcbc", [[97, 98], [98, 99]]],
    ["abcbc", [[98, 99], [97, 98]]],
    ["ababc", [[98, 99], [97, 98]]],
]


def oracle(text: str, merges: list[list[int]]) -> list[int]:
    """Each token as one character, and each merge in turn as a search and replace."""
    wall = chr(9999)
    line = text.encode().decode("latin-1").replace(" ", wall + " ")
    for token, (left, right) in enumerate(merges, 256):
        line = line.replace(chr(left) + chr(right), chr(token))
    return [ord(character) for character in line if character != wall]
