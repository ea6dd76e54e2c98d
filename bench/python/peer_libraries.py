"""Times the peer libraries inside their own interpreter, on request over JSON-RPC."""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path

import mzpaf
import peptacular
import rustyms
from matplotlib.figure import Figure
from pyteomics import mgf
from spectrum_utils import plot
from spectrum_utils.spectrum import MsmsSpectrum

# The 2,944 by 2,013 pixels of a PNG from massaction.
FIGURE_INCHES = (9.2, 6.29)
FIGURE_DPI = 320

# Milliseconds, and the answer.
Sample = tuple[float, list[object]]


def milliseconds_since(start: float) -> float:
    return (time.perf_counter() - start) * 1000


def mean_milliseconds(work: Callable[[str], object], texts: list[str]) -> float:
    start = time.perf_counter()
    for text in texts:
        work(text)
    return milliseconds_since(start) / len(texts)


def weigh(texts: list[str]) -> Sample:
    def mass(text: str) -> object:
        return rustyms.Peptidoform(text).formula()[0].monoisotopic_mass()

    return mean_milliseconds(mass, texts), [mass(text) for text in texts]


def fragment(texts: list[str]) -> Sample:
    def ladders(text: str) -> dict[object, list[float]]:
        found: dict[object, list[float]] = peptacular.fast_fragment(text, ("b", "y"), (1, 2))
        return found

    cost = mean_milliseconds(ladders, texts)
    # The last ion of each series is the whole chain, which massaction does not list.
    ions = [sorted(mz for series in ladders(text).values() for mz in series[:-1]) for text in texts]
    return cost, [mz for ladder in ions for mz in ladder]


def parse_labels(texts: list[str]) -> Sample:
    cost = mean_milliseconds(mzpaf.parse_annotation, texts)
    return cost, [str(mzpaf.parse_annotation(text)[0]) for text in texts]


def annotated_spectra(path: str, tolerance_ppm: float) -> list[MsmsSpectrum]:
    spectra = []
    for entry in mgf.read(path, use_index=False, read_charges=False):
        header = entry["params"]
        charge = int(header["charge"][0])
        peaks = entry["m/z array"], entry["intensity array"]
        spectrum = MsmsSpectrum(header["title"], header["pepmass"][0], charge, *peaks)
        spectrum.annotate_proforma(header["seq"], tolerance_ppm, "ppm", max_ion_charge=charge)
        spectra.append(spectrum)
    return spectra


def explained_mz(spectrum: MsmsSpectrum) -> list[float]:
    peaks = zip(spectrum.mz.tolist(), spectrum.annotation, strict=True)
    return [mz for mz, labels in peaks if labels.fragment_annotations]


def annotate(path: str, tolerance_ppm: float) -> Sample:
    start = time.perf_counter()
    spectra = annotated_spectra(path, tolerance_ppm)
    cost = milliseconds_since(start)
    return cost, [mz for spectrum in spectra for mz in explained_mz(spectrum)]


def draw(path: str, tolerance_ppm: float, folder: str, extension: str) -> Sample:
    Path(folder).mkdir()
    start = time.perf_counter()
    spectra = annotated_spectra(path, tolerance_ppm)
    for index, spectrum in enumerate(spectra):
        figure = Figure(figsize=FIGURE_INCHES, dpi=FIGURE_DPI)
        plot.spectrum(spectrum, ax=figure.subplots())
        figure.savefig(f"{folder}/{index}.{extension}")
    cost = milliseconds_since(start)
    return cost, [mz for spectrum in spectra for mz in explained_mz(spectrum)]


METHODS: dict[str, Callable[..., Sample]] = {
    "initialize": lambda **_: (0, []),
    "weigh": weigh,
    "fragment": fragment,
    "parse_labels": parse_labels,
    "annotate": annotate,
    "draw": draw,
}

for line in sys.stdin:
    request = json.loads(line)
    if "id" in request:
        cost, answer = METHODS[request["method"]](**request["params"])
        reply = {"id": request["id"], "result": {"cost": cost, "answer": answer}}
        print(json.dumps(reply), flush=True)
