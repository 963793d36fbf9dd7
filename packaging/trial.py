"""Tries a frozen `plainer` as a new user has it: an empty home folder, and no Python on the path.

Usage: python packaging/trial.py PROGRAM
"""

import json
import os
import pickle
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ARTICLE = "The committee endeavoured to ameliorate the precarious situation, but prices soared regardless.\n"
HARD_SENTENCES = (
    "The company made the decision to close a number of its stores in the north of the country due to the "
    "fact that sales had fallen in recent months.\n\n"
    "Scientists at the university have carried out a study which demonstrates that children who obtain "
    "sufficient sleep perform considerably better in examinations at school.\n"
)
PATIENCE_SECONDS = 600

_SAMPLES = Path(__file__).resolve().parents[1] / "tests/formats/files"
_KEPT_VARIABLES = ("DISPLAY", "XAUTHORITY", "SYSTEMROOT", "TEMP", "TMP", "TMPDIR")


class TrialError(SystemExit):
    """The frozen app or its installer is not fit to release."""


def require(condition: object, failure: str) -> None:
    if not condition:
        raise TrialError(f"FAILED: {failure}")


def bare_environment(home: Path) -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if name in _KEPT_VARIABLES or "WINE" in name}
    # Windows does not take the user's folder from HOME.
    own = {"PLAINER_HOME": str(home)} if sys.platform == "win32" else {}
    return kept | own | {"HOME": str(home), "USERPROFILE": str(home), "PATH": str(home)}


def run(program: Path, *arguments: str, home: Path) -> str:
    """What the program prints. It must succeed."""
    command = " ".join([program.name, *arguments])
    done = subprocess.run(
        [program, *arguments],
        cwd=home,
        env=bare_environment(home),
        input="",
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
    )
    require(done.returncode == 0, f"`{command}` exited with {done.returncode}.\n{done.stdout}{done.stderr}")
    print(f"Passed: {command}", flush=True)
    return done.stdout


def try_sentence_process(program: Path, home: Path) -> None:
    """With no model there, the process can only say so. By then it has loaded all of its libraries."""
    command, pipe = [str(program), "--serve-sentence-model"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=bare_environment(home), bufsize=0) as process:
        assert process.stdin and process.stdout
        process.stdin.write(pickle.dumps(("nowhere", None, 1), 4) + pickle.dumps((None, 0), 4))
        require(
            b"sentence model in" in process.stdout.read(4096), "The sentence model's process does not answer."
        )
    print("Passed: the sentence model's process", flush=True)


def try_out(program: Path) -> None:
    with TemporaryDirectory(prefix="Zoë’s home ") as folder:
        home = Path(folder)
        report = run(program, "self-test", home=home)
        print(report, end="")
        require("language model is on" in report, "The bundled language model is not in use.")
        # Each of these imports libraries, or reads data, that the self-test does not.
        (home / "article.txt").write_text(ARTICLE, encoding="utf-8")
        for method in ("plainer", "published"):
            found = json.loads(run(program, "check", "article.txt", "--json", "--method", method, home=home))
            require(any(mark["suggestions"] for mark in found["marks"]), f"{method} suggested nothing.")
        run(program, "draft", "article.txt", "-o", "draft.docx", home=home)
        (home / "page.html").write_text(f"<article><p>{ARTICLE}</p></article>", encoding="utf-8")
        (home / "notes.md").write_text(f"# Prices\n\n{ARTICLE}", encoding="utf-8")
        leaflets = [shutil.copy(_SAMPLES / f"leaflet.{kind}", home) for kind in ("odt", "pdf", "rtf")]
        run(program, "check", "draft.docx", "page.html", "notes.md", *map(str, leaflets), home=home)
        try_sentence_process(program, home)
        require(not list(home.rglob("errors.log")), "Plainer logged an error.")


def try_pack(program: Path, pack: Path) -> None:
    """A draft falls back on rules if the model fails, so the proof is a word that only the model wrote."""
    with TemporaryDirectory(prefix="Zoë’s home ") as folder:
        home = Path(folder)
        (home / "hard.txt").write_text(HARD_SENTENCES, encoding="utf-8")
        by_rule = _rewritten(program, home)
        run(program, "model", "install", str(pack), home=home)
        status = run(program, "model", "status", home=home)
        print(status, end="")
        require("sentence model is installed" in status, "The pack was not installed.")
        by_model = _rewritten(program, home)
        print(f"Without the pack:\n{by_rule}\nWith it:\n{by_model}")
        require(_words(by_model) - _words(HARD_SENTENCES + by_rule), "The draft has nothing from the model.")
        require(not list(home.rglob("errors.log")), "Plainer logged an error.")
    print("Passed: rewriting with the pack", flush=True)


def _rewritten(program: Path, home: Path) -> str:
    run(program, "draft", "hard.txt", "-o", "draft.txt", "--rewrite", home=home)
    return (home / "draft.txt").read_text(encoding="utf-8")


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


if __name__ == "__main__":
    try_out(Path(sys.argv[1]).resolve())
