# Runs the program that is named first, so that it picks another hole in each case.
import os as _os
import random as _random
import sys as _sys

_random.seed(int(_os.environ["CHESS_SEED"]))
_random.seed = lambda *ignored, **named: None

del _sys.argv[0]
__file__ = _sys.argv[0]
with open(__file__, "rb") as _file:
    _code = compile(_file.read(), __file__, "exec")
exec(_code)
