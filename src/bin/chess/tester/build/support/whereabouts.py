# Prints the version of this interpreter, its path, the user's packages, and then all that it reads.
import os
import site
import sys

if sys.version_info[0] < 3:
    sys.exit("this is Python 2")
lines = [sys.version.split()[0], sys.executable, site.getuserbase() or ""]
lines += [os.path.join(sys.prefix, "pyvenv.cfg")] + sys.path
sys.stdout.buffer.write("\n".join(lines).encode("utf-8"))
