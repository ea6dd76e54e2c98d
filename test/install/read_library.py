"""Prints what HUPO-PSI's mzspeclib package makes of a library in the text form of mzSpecLib."""

import json
import sys

from mzspeclib import SpectrumLibrary

PROFORMA_ION = "MS:1003270|proforma peptidoform ion notation"

entries = [
    {
        "name": spectrum.name,
        "analytes": [analyte.get_attribute(PROFORMA_ION) for analyte in spectrum.analytes.values()],
        "peaks": [
            [mz, [type(ion).__name__ for ion in ions]] for mz, _, ions, _ in spectrum.peak_list
        ],
    }
    for spectrum in SpectrumLibrary(filename=sys.argv[1])
]
print(json.dumps(entries))
