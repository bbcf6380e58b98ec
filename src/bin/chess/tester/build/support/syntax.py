# Fails at the first file that is not Python. Otherwise it prints the version and the path of this
# interpreter, a line each.
import sys

if sys.version_info[0] < 3:
    sys.exit("this is Python 2")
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
sys.stdout.buffer.write(("%s\n%s" % (sys.version.split()[0], sys.executable)).encode("utf-8"))
