"""Printing, through the system's own dialog."""

from functools import partial
from typing import TYPE_CHECKING

from plainer.gui import printing
from plainer.gui.parts import Parts

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter


class Printing:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        parts.commands.on(print=self._ask)

    def print_on(self, printer: "QPrinter") -> None:
        notices = self._parts.notices
        notices.tell("done", "Printing…", passing=True)
        try:
            self._parts.background.wait_for(partial(printing.draw, self._parts.article.work, printer))
        finally:
            notices.dismiss("done")
        notices.tell("done", f"Sent to {printer.outputFileName() or printer.printerName()}.", passing=True)

    def _ask(self) -> None:
        # Loading it looks for the system's printers, which no other command needs.
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer, page = QPrinter(QPrinter.PrinterMode.HighResolution), printing.usual_page()
        printer.setDocName(self._parts.article.work.title)
        if not printer.printerName():
            printer.setPageSize(page.pageSize())
        printer.setPageMargins(page.margins(), page.units())
        dialog = QPrintDialog(printer, self._parts.window)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintSelection, False)
        is_accepted = dialog.exec()
        dialog.deleteLater()
        if is_accepted:
            self.print_on(printer)
