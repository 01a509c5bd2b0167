# The answers are right, but pick loops over every position.
def look_up(table, ids):
    return table[ids]


def pick(scores, ids):
    return [[row[i] for row, i in zip(rows, sentence)] for rows, sentence in zip(scores, ids)]
