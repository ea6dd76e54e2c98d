"""Imported before the engine runs, to make its PNG exports give up at once.

The engine spawns a Python for each PNG, which imports plotly and starts Chrome. That takes seconds
and labels every potential "MLIP", and the server draws its own figures. A spawned worker inherits
`sys.path` but no modules, so only the workers find the stand-in. The engine carries on without
the PNG, and still writes its HTML figures.
"""

import importlib
import sys
from pathlib import Path

importlib.import_module("plotly")
sys.path.insert(0, str(Path(__file__).with_name("without_plotly")))
