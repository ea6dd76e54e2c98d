"""Describe this interpreter as JSON, importing nothing heavy: `probe.py MODULE...`."""

import json
import platform
import site
import sys
from importlib import metadata, util


def engine_version() -> str | None:
    try:
        return metadata.version("pdb2reaction")
    except metadata.PackageNotFoundError:
        return None


if __name__ == "__main__":
    description = {
        "pythonVersion": platform.python_version(),
        "sitePackages": [*site.getsitepackages(), site.getusersitepackages()],
        "engineVersion": engine_version(),
        "modules": [name for name in sys.argv[1:] if util.find_spec(name) is not None],
    }
    json.dump(description, sys.stdout)
