# Runs the program that is named first, so that it picks another hole in each case.
def _prepare():
    import os
    import random
    import sys

    seed = os.environ["CHESS_SEED"]
    if seed != "own":
        random.seed(int(seed))
        random.seed = lambda *ignored, **named: None

    del sys.argv[0]
    path = globals()["__file__"] = os.path.abspath(sys.argv[0])
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec")


exec(_prepare())
