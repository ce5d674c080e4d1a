"""How many generated cases a test tries: all of them, or under `--quick` a quarter."""

thinning = 1


def sample(size):
    return -(-size // thinning)


def some(cases):
    return list(cases)[::thinning]
