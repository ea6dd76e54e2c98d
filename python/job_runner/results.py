"""Putting a finished job's files where they belong, before its exit record says that it is done."""

import shutil
from pathlib import Path

from .folder import Ending, JobFolder, JobRecord

FULL_DISK_BYTES = 64 * 1024


def store_results(folder: JobFolder, record: JobRecord, ending: Ending) -> Ending:
    """Return the ending, turned into a failure if a result could not be stored."""
    out_dir = Path(record["outDir"] or record["cwd"])
    kept = {file for pattern in record["keep"] for file in out_dir.glob(pattern)}
    copies = [(file, folder.path / "kept" / file.relative_to(out_dir)) for file in kept]
    if ending.exit_code == 0:
        copies += [(Path(item["from"]), Path(item["to"])) for item in record["deliver"]]
    exit_code = ending.exit_code
    notes = [ending.reason]
    for source, target in copies:
        try:
            if source.is_file():
                _copy_atomically(source, target, folder.run_id)
        except OSError as error:
            notes.append(f"{target} could not be written: {error.strerror}.")
            exit_code = 1 if exit_code == 0 else exit_code
    if exit_code != 0:
        places = (record["outDir"], str(folder.path))
        notes += [f"The disk that holds {place} is full." for place in places if _is_full(place)]
    return Ending(ending.state, exit_code, " ".join(filter(None, notes)) or None)


def _copy_atomically(source: Path, target: Path, run_id: str) -> None:
    # Writing through a link, as a plain write would, rather than replacing the link.
    target = target.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{run_id}.partial")
    try:
        shutil.copyfile(source, partial)
        if target.is_file():
            shutil.copymode(target, partial)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _is_full(place: str | None) -> bool:
    try:
        return place is not None and shutil.disk_usage(place).free < FULL_DISK_BYTES
    except OSError:
        return False
