# Fails at the first file that is not Python.
import sys

for name in sys.argv[1:]:
    with open(name, "rb") as file:
        code = file.read()
    try:
        compile(code, name, "exec")
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", None) or 1
        cause = getattr(error, "msg", error)
        text = (getattr(error, "text", None) or "").rstrip()
        sys.exit("%s:%d: %s: %s\n%s" % (name, line, type(error).__name__, cause, text))
