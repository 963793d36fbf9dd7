"""Where the frozen app starts."""

import os
import sys

from plainer.cli import main
from plainer.networks import sentence_process

# A program with no console has no standard streams on Windows, and libraries take them for granted.
sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: PTH123, SIM115
sys.stderr = sys.stderr or sys.stdout

if sys.argv[1:] == [sentence_process.ARGUMENT]:
    sentence_process.serve()
sys.exit(main())
