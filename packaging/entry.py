"""Where the frozen app starts."""

import os
import sys

from plainer.cli import main

# A program with no console has no standard streams on Windows, and libraries take them for granted.
sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: PTH123, SIM115
sys.stderr = sys.stderr or sys.stdout

sys.exit(main())
