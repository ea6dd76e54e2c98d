"""GFN2-xTB from tblite, as a calculator file for `pdb2reaction --calc-file`.

The settings are those of tblite's own ASE calculator. This one spends less time around each
gradient, and starts each SCF from the nearest geometry it has seen instead of the last one,
which matters when a string's images are computed in turn.
"""

import ctypes
import sys
from collections import deque
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from ase import Atoms
from ase.calculators.calculator import CalculationFailed, Calculator, PropertyNotImplementedError
from ase.units import Bohr, Hartree, kB
from numpy.typing import NDArray


def offer_torch_blas() -> None:
    """Let libraries that load from now on link to the optimised BLAS and LAPACK inside torch.

    tblite's wheel brings the reference ones, and spends half of a large gradient in them.
    """
    torch_file = getattr(sys.modules.get("torch"), "__file__", None)
    if torch_file and (library := Path(torch_file).parent / "lib/libtorch_cpu.so").exists():
        ctypes.CDLL(str(library), ctypes.RTLD_GLOBAL)


offer_torch_blas()

from tblite import interface  # noqa: E402  # it is linked as it is imported

ELECTRONIC_TEMPERATURE_KELVIN = 300.0
# Within a finite-difference Hessian the SCF's starting point shifts frequencies by a few cm-1, so
# steps that small restart from the last geometry, and give the numbers of tblite's calculator.
SMALL_STEP_BOHR = 0.02
MOST_RESTART_POINTS = 32
RESTART_MEMORY_BYTES = 256 * 1024**2
# A wavefunction holds the coefficients and the density: two square matrices of doubles.
BYTES_PER_ORBITAL_PAIR = 16


@dataclass(frozen=True)
class Point:
    positions_bohr: NDArray[np.float64]
    result: interface.Result


class Molecule:
    """One set of atoms in one electronic state, with the wavefunctions of its recent geometries."""

    def __init__(self, atoms: Atoms, charge: int, multiplicity: int) -> None:
        self.numbers = atoms.numbers.copy()
        self._xtb = interface.Calculator(
            "GFN2-xTB", self.numbers, atoms.positions / Bohr, charge, multiplicity - 1
        )
        self._xtb.set("verbosity", 0)
        self._xtb.set("temperature", ELECTRONIC_TEMPERATURE_KELVIN * kB / Hartree)
        orbitals = len(self._xtb.get("orbital-map"))
        affordable = RESTART_MEMORY_BYTES // (BYTES_PER_ORBITAL_PAIR * orbitals**2)
        self._points: deque[Point] = deque(maxlen=max(1, min(affordable, MOST_RESTART_POINTS)))

    def result_at(self, positions_bohr: NDArray[np.float64]) -> interface.Result:
        if self._points and np.array_equal(self._points[-1].positions_bohr, positions_bohr):
            return self._points[-1].result
        self._xtb.update(positions_bohr)
        result = self._converge(self._guess(positions_bohr))
        self._points.append(Point(positions_bohr, result))
        return result

    def _guess(self, positions_bohr: NDArray[np.float64]) -> interface.Result | None:
        if not self._points:
            return None
        last = self._points[-1]
        if np.linalg.norm(last.positions_bohr - positions_bohr) < SMALL_STEP_BOHR:
            return last.result
        shifts = np.array([point.positions_bohr for point in self._points]) - positions_bohr
        return self._points[int(np.square(shifts).sum(axis=(1, 2)).argmin())].result

    def _converge(self, guess: interface.Result | None) -> interface.Result:
        try:
            return self._xtb.singlepoint(guess, copy=True)
        except RuntimeError:
            if guess is None:
                raise
            return self._xtb.singlepoint()


class Gfn2Xtb(Calculator):  # type: ignore[misc]  # ASE is untyped to the checker
    implemented_properties = ("energy", "free_energy", "forces")

    def __init__(self, charge: int, multiplicity: int) -> None:
        super().__init__()
        self._charge = charge
        self._multiplicity = multiplicity
        self._molecule: Molecule | None = None

    def get_property(
        self, name: str, atoms: Atoms | None = None, allow_calculation: bool = True
    ) -> float | NDArray[np.float64] | None:
        """Energy in eV or forces in eV/Å. This replaces ASE's costly comparison of all state."""
        if name not in self.implemented_properties:
            raise PropertyNotImplementedError(f"GFN2-xTB gives no {name} here")
        if not allow_calculation:
            return None
        if atoms is not None:
            self.atoms = atoms
        result = self._result(self.atoms)
        if name == "forces":
            return np.asarray(result.get("gradient") * (-Hartree / Bohr), dtype=np.float64)
        return float(result.get("energy") * Hartree)

    def _result(self, atoms: Atoms) -> interface.Result:
        try:
            if self._molecule is None or not np.array_equal(self._molecule.numbers, atoms.numbers):
                self._molecule = Molecule(atoms, self._charge, self._multiplicity)
            return self._molecule.result_at(atoms.positions / Bohr)
        except RuntimeError as error:
            raise CalculationFailed(f"GFN2-xTB failed: {error}") from error


def get_calculator(charge: int, spin: int) -> Gfn2Xtb:
    """The factory that pdb2reaction calls. Its `spin` is the multiplicity, 2S + 1."""
    return Gfn2Xtb(int(charge), int(spin))
