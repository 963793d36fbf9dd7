"""What goes into the frozen app, and what stays out."""

from collections.abc import Iterable
from fnmatch import fnmatch
from importlib import metadata
from pathlib import PurePath

from plainer import paths
from plainer.networks.download import GRAPH, RECEIPT, TOKENIZER, download_model

Entry = tuple[str, str, str]
"""PyInstaller's name in the app, source and kind of one file."""

BUNDLED = "plainer/bundled"

# Libraries import most of these only if they are there. readline is under the GPL.
EXCLUDED_MODULES = (
    *("plainer_lab", "torch", "transformers", "sklearn", "lemminflect", "matplotlib"),
    *("readline", "tkinter", "setuptools", "pkg_resources", "hf_xet", "gensim.test", "onnx.reference"),
    "PySide6.QtNetwork",
)

# Those that Python or Qt needs and a desktop may lack. The rest have to match the desktop's own drivers.
CARRIED_LINUX_LIBRARIES = [
    *(f"lib{name}.so*" for name in ("bz2", "crypto", "expat", "ffi", "lzma", "sqlite3", "ssl")),
    *(f"libxcb-{name}.so*" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")),
]

_LIBRARY_DATA = {
    "odfdo": "odfdo-*.dist-info/METADATA",  # It reads its own version as it is imported.
    "wordfreq": "wordfreq/data/*_en.msgpack.gz",
}
_PLUGINS = (
    *(f"platforms/*q{name}*" for name in ("cocoa", "offscreen", "wayland", "windows", "xcb")),
    "iconengines/*qsvgicon.*",
    "imageformats/*qsvg.*",
    "platforminputcontexts/*compose*",
    "platforminputcontexts/*ibus*",
    "platformthemes/*xdgdesktopportal*",
    "wayland-decoration-client/*",
    "wayland-shell-integration/*xdg-shell*",
)
_WASTE = (
    # This start-up script would import nltk, which takes seconds, before the window could show.
    "pyi_rth_nltk",
    "nltk_data/*",
    "nltk/test/*",
    "PySide6/*translations/*",
    "PySide6/opengl32sw.dll",
    # The library for C programs. The Python module has its own copy built in.
    "*libonnxruntime.*",
    "onnxruntime/capi/onnxruntime.dll",
    # Part of Windows since version 10.
    "api-ms-win-*",
    "ucrtbase.dll",
)


def own_modules() -> list[str]:
    """All of them, since some are imported by name."""
    app = paths.bundle() / "app"
    files = sorted(file.relative_to(app) for file in (app / "plainer").rglob("*.py"))
    return [".".join(file.with_suffix("").parts) for file in files if not file.stem.startswith("__")]


def own_data() -> list[Entry]:
    """Lexicons, models and the guide, where `plainer.paths` looks for them."""
    folders = {name: paths.bundle() / name for name in ("models", "resources", "docs/guide")}
    # The app reads the compiled dictionary.
    source = paths.resource("dictionary")
    files = {
        f"{name}/{file.relative_to(folder).as_posix()}": file
        for name, folder in folders.items()
        for file in sorted(folder.rglob("*"))
        if file.is_file() and not file.is_relative_to(source)
    }
    masked = download_model(lambda *_: None, lambda: False).folder
    files |= {f"models/masked/{name}": masked / name for name in (GRAPH, TOKENIZER.name, RECEIPT)}
    return [(f"{BUNDLED}/{name}", str(file), "DATA") for name, file in files.items()]


def library_data() -> list[tuple[str, str]]:
    """The source and folder of each data file that PyInstaller does not know that a library reads."""
    return [
        (str(file.locate()), str(file.parent))
        for library, pattern in _LIBRARY_DATA.items()
        for file in metadata.files(library) or ()
        if file.match(pattern)
    ]


def is_needed_plugin(source: str) -> bool:
    return any(map(PurePath(source).match, _PLUGINS))


def without_waste(entries: Iterable[Entry]) -> list[Entry]:
    return [
        entry
        for entry in entries
        if not any(fnmatch(PurePath(entry[0]).as_posix(), pattern) for pattern in _WASTE)
    ]
