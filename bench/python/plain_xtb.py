"""The old server has no xTB of its own, so it gets tblite's calculator through `--calc-file`."""

from tblite.ase import TBLite


def get_calculator(charge: int, spin: int, **_: object) -> TBLite:
    return TBLite(method="GFN2-xTB", charge=charge, multiplicity=spin, verbosity=0)
