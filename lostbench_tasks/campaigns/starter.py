"""The files that `lostbench init` writes for a new user."""

from pathlib import Path

from lostbench_tasks.files.reading import bundled


def write_starter_files(folder: Path) -> dict[Path, bool]:
    """Write those that the folder lacks. Returns each file, with whether it was written."""
    folder.mkdir(parents=True, exist_ok=True)
    written = {}
    for source in sorted(bundled("configs", "_starter").iterdir()):
        path = folder / source.name
        try:
            with path.open("xb") as file:  # which also refuses a link, wherever it leads
                file.write(source.read_bytes())
            written[path] = True
        except FileExistsError:
            written[path] = False
    return written
