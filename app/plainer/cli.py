"""The `plainer` command. Each command imports what it needs, so that none waits for another's libraries."""

import argparse
import io
import multiprocessing
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from plainer import __version__
from plainer.article.readers import DEFAULT_READER, READERS
from plainer.errors import PlainerError
from plainer.terminal.messages import BAD_INPUT, complain

_COMMANDS = ("check", "draft", "model", "self-test")
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    opens_window = not arguments or not (arguments[0] in _COMMANDS or arguments[0].startswith("-"))
    options = (_window_parser() if opens_window else _command_parser()).parse_args(arguments)
    try:
        return _run(options)
    except PlainerError as error:
        complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(options: argparse.Namespace) -> int:
    match options.command:
        case "check":
            from plainer.terminal import check

            return check.run(options.files, options.reader, options.method, options.json, options.whole_page)
        case "draft":
            from plainer.terminal import draft

            return draft.run(
                options.file,
                options.output,
                options.reader,
                options.whole_page,
                options.rewrite,
                options.length,
            )
        case "model":
            from plainer.terminal import model

            return (
                model.status() if options.action == "status" else model.download(options.name, options.source)
            )
        case "self-test":
            from plainer.gui.self_test import run_self_test

            return run_self_test()
        case _:
            from plainer.gui.launch import run_window

            return run_window(options.file)


def _window_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="plainer")
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE")
    parser.set_defaults(command="window")
    return parser


def _command_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="plainer",
        usage="plainer [FILE]\n       plainer COMMAND ...",
        description="Helps to simplify English articles, offline. With no command, opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"Plainer {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, prog="plainer", metavar="COMMAND")

    check = commands.add_parser("check", help="print marks and suggestions")
    check.add_argument(
        "files", nargs="+", metavar="FILE", help="any file that the window opens; - for standard input"
    )
    check.add_argument("--method", choices=("plainer", "published"), default="plainer")
    check.add_argument("--json", action="store_true", help="print one line of JSON for each file")

    draft = commands.add_parser("draft", help="apply the confident changes")
    draft.add_argument("file", metavar="FILE")
    draft.add_argument(
        "-o", "--output", type=Path, required=True, metavar="OUT", help="a .docx gets tracked changes"
    )
    draft.add_argument("--rewrite", action="store_true", help="also rewrite long and passive sentences")
    draft.add_argument("--length", type=int, metavar="N", help="also cut sentences, to reach N words")
    for command in (check, draft):
        command.add_argument(
            "--whole-page", action="store_true", help="take all of a web page, not only its article"
        )
        command.add_argument(
            "--reader", choices=READERS, default=DEFAULT_READER, metavar="R", help=", ".join(READERS)
        )

    model = commands.add_parser("model", help="manage the optional models")
    actions = model.add_subparsers(dest="action", required=True)
    download = actions.add_parser("download", help="fetch one, or go on with an unfinished download")
    download.add_argument(
        "name",
        nargs="?",
        choices=("masked", "sentences"),
        default="masked",
        help="masked, for substitutes, unless given",
    )
    download.add_argument(
        "--folder", dest="source", type=Path, metavar="DIR", help="take it from this folder instead"
    )
    install = actions.add_parser("install", help="take the sentence model from its pack, with no network")
    install.add_argument("source", type=Path, metavar="PACK")
    install.set_defaults(name="sentences")
    actions.add_parser("status", help="say which are installed")

    commands.add_parser("self-test", help="open the window on the sample, and check that Plainer works")
    return parser
