"""Finds our sound files and a family's own. It reads names only, never contents."""

from dataclasses import dataclass, field
from pathlib import Path

from sounds import voice
from sounds.levels import LEVELS
from sounds.names import meant, phrase_meant

BUILT_IN = Path(__file__).parent / "files"
VOICE = "voice"
# Any other ending is tried, since phones and recorders have dozens.
SET_ASIDE = (".bak", ".old", ".off", ".orig", ".part", ".crdownload", ".tmp")
# Windows leaves these in any folder that it has shown; macOS's begin with a dot.
LITTER = ("thumbs.db", "desktop.ini")


@dataclass
class Files:
    """The clips of one sound."""

    built_in: list[Path]
    replacing: list[Path] = field(default_factory=list)
    adding: list[Path] = field(default_factory=list)


class Library(dict[str, Files]):
    """Every sound's files, by the sound's name."""

    def __init__(self) -> None:
        super().__init__({name: Files(sorted((BUILT_IN / name).glob("*.wav"))) for name in LEVELS})
        self.phrases: dict[str, Path] = {}
        """The family's recordings for the voice, by their plain words."""
        self.strays: list[str] = []
        """A sentence for each thing in the family's folder that belongs to no sound."""


def find(own: Path | None) -> Library:
    """In `own`, `thunder.mp3` and `thunder 2.mp3` replace our thunder; `thunder/*` adds to it."""
    library = Library()
    for path in _contents(own, library) if own else ():
        try:
            _file_away(path, library)
        except OSError as error:
            library.strays.append(skipping(path, f"it cannot be read ({error.strerror})"))
    return library


def skipping(path: Path, reason: str) -> str:
    """The sentence that names a file which is not used."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in str(path))
    return f"Skipped {shown}: {reason}."


def _file_away(path: Path, library: Library) -> None:
    is_folder = path.is_dir()
    if not is_folder and not _playable(path, library):
        return
    name = meant(path.name, library)
    if is_folder and name == VOICE:
        _file_away_phrases(path, library)
    elif name not in library:
        library.strays.append(skipping(path, _no_such_sound(name)))
    elif is_folder:
        library[name].adding += [p for p in _contents(path, library) if _playable(p, library)]
    else:
        library[name].replacing.append(path)


def _file_away_phrases(folder: Path, library: Library) -> None:
    from difflib import get_close_matches

    known = {voice.plain(phrase): phrase for phrase in voice.phrases()}
    for path in (p for p in _contents(folder, library) if _playable(p, library)):
        if (words := phrase_meant(path.name, known)) in known:
            library.phrases[words] = path
        else:
            near = get_close_matches(words, known, n=1)
            hint = f'; the nearest are "{known[near[0]]}"' if near else ""
            library.strays.append(skipping(path, f"the voice never says those words{hint}"))


def _contents(folder: Path, library: Library) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except FileNotFoundError:
        return []
    except OSError as error:
        library.strays.append(skipping(folder, f"it cannot be listed ({error.strerror})"))
        return []
    return [p for p in paths if not p.name.startswith(".") and p.name.lower() not in LITTER]


def _playable(path: Path, library: Library) -> bool:
    if path.suffix.lower() not in SET_ASIDE:
        return True
    library.strays.append(skipping(path, f"a file that ends in {path.suffix} is not played"))
    return False


def _no_such_sound(name: str) -> str:
    from difflib import get_close_matches

    if near := get_close_matches(name, LEVELS, n=1):
        return f'no sound has that name; the nearest is "{near[0]}"'
    return f"no sound has that name; the names are {', '.join(LEVELS)}"
