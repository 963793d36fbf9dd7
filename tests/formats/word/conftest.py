"""Small Word files, and a reading of exported ones that shares no code with the exporter."""

import io
import re
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from lxml import etree

from plainer.article.edits import Edit
from plainer.article.work import start_work
from plainer.formats.word.reading import word_source
from plainer.formats.word.writing import as_word

NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PREFIXES = {
    "w": NAMESPACE,
    "r": RELATION,
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
    "w15": "http://schemas.microsoft.com/office/word/2012/wordml",
    "w16se": "http://schemas.microsoft.com/office/word/2015/wordml/symex",
    "wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
}
W = f"{{{NAMESPACE}}}"
MAIN_PART = """<Override PartName="/word/document.xml"
  ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>"""
STORIES = ("word/document.xml", "word/footnotes.xml", "word/endnotes.xml")
STYLES = """
<w:style w:styleId="H1"><w:name w:val="heading 1"/></w:style>
<w:style w:styleId="H2"><w:name w:val="Heading 2"/></w:style>
<w:style w:styleId="Crosshead"><w:name w:val="Crosshead"/><w:basedOn w:val="H2"/></w:style>
<w:style w:styleId="Item"><w:name w:val="Item"/>
  <w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
<w:style w:styleId="Quote"><w:name w:val="Intense Quote"/></w:style>
<w:style w:styleId="Guidance"><w:name w:val="Guidance"/><w:rPr><w:vanish/></w:rPr></w:style>
<w:style w:styleId="Strong"><w:name w:val="Strong"/><w:rPr><w:b/></w:rPr></w:style>
<w:style w:styleId="Mark"><w:name w:val="footnote reference"/>
  <w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>
<w:style w:styleId="Prompt"><w:name w:val="Placeholder Text"/></w:style>
"""
LOOKS = {
    "b": "<w:b/>",
    "i": "<w:i/>",
    "sup": '<w:vertAlign w:val="superscript"/>',
    "sub": '<w:vertAlign w:val="subscript"/>',
    "hidden": "<w:vanish/>",
    "symbol": '<w:rFonts w:ascii="Symbol" w:hAnsi="Symbol"/>',
    **{style: f'<w:rStyle w:val="{style}"/>' for style in ("Strong", "Mark", "Prompt")},
}
CHARACTERS = {"tab": "\t", "br": "\n", "softHyphen": "\u00ad", "noBreakHyphen": "\u2011"}


def name_of(element):
    return etree.QName(element).localname


def build_docx(body, **parts):
    """`<r>` is a plain run, `<b>` and the other `LOOKS` are formatted ones, and `<p Style>` is a paragraph.

    A field is `<begin CODE>`, `<result>` and `<end>`. `<note 2>` is a mark, and `<Note 2>` its footnote.
    """

    def part(root, content):
        content = re.sub(r">\n\s*<", "><", content.strip())
        note = r'<w:footnote w:id="\1"><p><w:r><w:footnoteRef/></w:r><r> \2</r></p></w:footnote>'
        content = re.sub(r"<Note (\d+)>(.*?)</Note>", note, content)
        mark = rf'<w:r><w:rPr>{LOOKS["Mark"]}</w:rPr><w:footnoteReference w:id="\1"/></w:r>'
        content = re.sub(r"<note (\d+)>", mark, content)
        content = re.sub(r"<begin (.*?)>", r"<begin><w:r><w:instrText>\1</w:instrText></w:r>", content)
        for tag, step in {"begin": "begin", "result": "separate", "end": "end"}.items():
            content = content.replace(f"<{tag}>", f'<w:r><w:fldChar w:fldCharType="{step}"/></w:r>')
        for tag, look in LOOKS.items():
            content = re.sub(rf"<{tag}>(.*?)</{tag}>", rf"<w:r><w:rPr>{look}</w:rPr><t>\1</t></w:r>", content)
        content = re.sub(r"<r>(.*?)</r>", r"<w:r><t>\1</t></w:r>", content)
        content = re.sub(r"<t>(.*?)</t>", r'<w:t xml:space="preserve">\1</w:t>', content)
        content = re.sub(r"<p (\w+)>", r'<p><w:pPr><w:pStyle w:val="\1"/></w:pPr>', content)
        content = content.replace("<p>", "<w:p>").replace("</p>", "</w:p>")
        prefixes = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in PREFIXES.items())
        return f"<w:{root} {prefixes}>{content}</w:{root}>"

    def relations(targets):
        each = (f'<Relationship Id="{k}" Type="{RELATION}/{k}" Target="{t}"/>' for k, t in targets.items())
        namespace = "http://schemas.openxmlformats.org/package/2006/relationships"
        return f'<Relationships xmlns="{namespace}">{"".join(each)}</Relationships>'

    parts = {"styles": STYLES, **parts}
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        archive.writestr("[Content_Types].xml", f'<Types xmlns="urn:types">{MAIN_PART}</Types>')
        archive.writestr("_rels/.rels", relations({"officeDocument": "word/document.xml"}))
        archive.writestr("word/_rels/document.xml.rels", relations({kind: f"{kind}.xml" for kind in parts}))
        archive.writestr("word/document.xml", part("document", f"<w:body>{body.strip()}</w:body>"))
        for kind, content in parts.items():
            archive.writestr(f"word/{kind}.xml", part(kind, content))
    return data.getvalue()


class Seen:
    """A document with Plainer's changes accepted or rejected, as one item for each character or object."""

    def __init__(self, data, accept=True):
        self.keep, self.drop = ("ins", "del") if accept else ("del", "ins")
        self.data, self.items = data, []
        with ZipFile(io.BytesIO(data)) as archive:
            self.parts = {name: archive.read(name) for name in archive.namelist()}
        for story in filter(self.parts.__contains__, STORIES):
            self._walk(etree.fromstring(self.parts[story]), ())

    def __str__(self):
        """Such as `H1: A {b:bold} word¶`. Objects are in square brackets."""
        lines, line = [], []
        for content, look, within in self.items:
            if content == "¶":
                style = dict(look).get("pStyle")
                lines.append((f"{style}: " if style else "") + self._line(line) + "¶")
                line = []
            elif len(content) == 1 or not content.startswith(("<", "[commentR")):
                marks = [name for name, _ in look] + [each[0] for each in within if each[0] != "sdtContent"]
                line.append((",".join(marks), content))
        return "".join(lines)

    def objects(self):
        return [content for content, _, _ in self.items if len(content) > 1]

    def xml(self, part="document"):
        return self.parts[f"word/{part}.xml"].decode()

    def lines(self):
        """The words that Word shows, with ¤ for a note mark or picture. The notes follow, in no order."""
        body, notes, lines, fields, marked = [], {}, None, [], set()
        for content, look, within in self.items:
            is_shown = dict(look).get("vanish", "0") == "0" and all(fields)
            if content.startswith("<footnote"):
                lines = notes[content[len("<footnote") : -1]] = []
            elif content in ("[begin]", "[separate]", "[end]"):
                fields = fields[: None if content == "[begin]" else -1]
                fields += [content == "[separate]"] * (content != "[end]")
            elif content == "¶":
                (body if lines is None else lines).append("\n")
            elif is_shown and all(each[0] != "del" for each in within):
                marked.add(content[len("[footnoteReference") : -1])
                shown = "¤" * content.startswith(("[footnoteReference", "[drawing]"))
                (body if lines is None else lines).append(content if len(content) == 1 else shown)
        return "".join(body), {"".join(note).strip() for key, note in notes.items() if key in marked}

    @staticmethod
    def _line(line):
        text, last = "", ""
        for marks, content in [*line, ("", "")]:
            if marks != last:
                text += ("}" if last else "") + (f"{{{marks}:" if marks else "")
            text, last = text + content, marks
        return text

    def _is_ours(self, element, kind):
        return element.tag == W + kind and element.get(W + "author") == "Plainer"

    def _look(self, formatting):
        found = []
        for each in [] if formatting is None else formatting:
            if self._is_ours(each, "rPrChange") and self.keep == "del":
                return self._look(each[0])
            if name_of(each) == "rPr":
                found += [("mark", look) for look in self._look(each)]
            elif each.get(W + "author") != "Plainer":
                found.append((name_of(each), each.get(W + "val", each.get(W + "author"))))
        return tuple(found)

    def _walk(self, parent, within):
        for each in parent:
            name = name_of(each)
            if self._is_ours(each, self.drop) or name in ("pPr", "rPr", "sdtPr") or "DelRange" in name:
                continue
            if name == "r":
                self._run(each, within)
            elif name == "p":
                self._walk(each, within)
                self._end_paragraph(each.find(W + "pPr"), within)
            elif self._is_ours(each, self.keep):
                self._walk(each, within)
            elif name == "fldSimple":
                self.items += [(f"[{step}]", (), within) for step in ("begin", "instrText", "separate")]
                self._walk(each, within)
                self.items.append(("[end]", (), within))
            elif name == "sdt" and self.keep == "ins" and "DelRangeStart" in str(each.getprevious()):
                self._walk(each.find(W + "sdtContent"), within)
            elif name in ("ins", "del", "moveTo", "moveFrom", "hyperlink"):
                self._walk(each, (*within, (name, each.get(W + "author"), each.get(W + "anchor"))))
            else:
                self.items.append((f"<{name}{each.get(W + 'id') if name == 'footnote' else ''}>", (), ()))
                self._walk(each, within)
                self.items.append((f"</{name}>", (), ()))

    def _run(self, run, within):
        for each in run:
            name = name_of(each)
            if name != "rPr":
                text = (
                    each.text if name in ("t", "delText") else None if each.attrib else CHARACTERS.get(name)
                )
                look = self._look(run.find(W + "rPr"))
                name = each.get(W + "fldCharType", name.replace("delInstr", "instr"))
                name += each.get(W + "id") if name == "footnoteReference" else ""
                self.items += [(content, look, within) for content in text or [f"[{name}]"]]

    def _end_paragraph(self, formatting, within):
        look = self._look(formatting)
        for each in [] if formatting is None else formatting.iter():
            if self._is_ours(each, self.drop):
                return
            if self._is_ours(each, "pPrChange") and self.keep == "del":
                look = self._look(each[0]) + tuple(part for part in look if part[0] in ("mark", "sectPr"))
        self.items.append(("¶", look, within))


@pytest.fixture(scope="session")
def docx_of():
    return build_docx


@pytest.fixture(scope="session")
def seen():
    return Seen


@pytest.fixture(scope="session")
def opened():
    """Work on a document, with each edit made where its old words first are, or typed at their `|`."""

    def open_and_edit(document, *edits, **parts):
        data = document if isinstance(document, bytes) else build_docx(document, **parts)
        work = start_work(word_source(data, "a.docx"))
        for old, new in edits:
            start = work.text.index(old.replace("|", "")) + old.find("|") * ("|" in old)
            work = work.edited([Edit(start, start + len(old) * ("|" not in old), new)])
        return work

    return open_and_edit


@pytest.fixture(scope="session")
def exported():
    """The tracked export as accepted. Checks rejecting it, the clean copy, and that neither has a warning."""

    def export(work):
        tracked, clean = (as_word(work, tracked=choice, comments=False) for choice in (True, False))
        assert (tracked.warning, clean.warning) == ("", "")
        assert in_body(Seen(tracked.data, accept=False)) == in_body(Seen(work.source.document))
        assert in_body(Seen(clean.data)) == in_body(Seen(tracked.data))
        assert "Plainer" not in Seen(clean.data).xml()
        assert not etree.fromstring(Seen(tracked.data).parts["word/document.xml"]).xpath(
            "//w:del//w:ins | //w:del//w:t | //w:del//w:instrText", namespaces=PREFIXES
        )
        return Seen(tracked.data)

    def in_body(seen):
        return seen.items[: seen.items.index(("</body>", (), ()))]

    return export


@pytest.fixture(scope="session")
def busy_docx():
    """A little of everything that must survive."""
    other = 'w:author="Another editor" w:date="2020-01-01T00:00:00Z"'
    field = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'
    return build_docx(
        f"""
        <p H1><w:bookmarkStart w:id="1" w:name="top"/><r>The sea wall</r><w:bookmarkEnd w:id="1"/></p>
        <p><r>They </r><b>pur</b><b>chase</b><r> </r><i>numerous</i><r> stones from </r>
          <w:hyperlink w:anchor="top"><r>the old quarry</r></w:hyperlink>
          <w:r><t>.</t><w:footnoteReference w:id="2"/><t> Work commenced</t><w:br/><t>in March.</t></w:r></p>
        <p></p>
        <p><w:commentRangeStart w:id="3"/><r>Residents </r><w:commentRangeEnd w:id="3"/>
          <w:r><w:commentReference w:id="3"/></w:r>
          <w:del w:id="4" {other}><w:r><w:delText>never </w:delText></w:r></w:del>
          <w:ins w:id="5" {other}><r>often contend that </r></w:ins><r>it helps.</r></p>
        <p><w:pPr><w:rPr><w:del w:id="6" {other}/></w:rPr></w:pPr><r>Two halves </r></p>
        <p><w:pPr><w:jc w:val="center"/><w:rPr><w:ins w:id="7" {other}/></w:rPr></w:pPr><r>made one.</r></p>
        <p Item><r>Sand is </r>{field.format("begin")}<w:r><w:instrText>REF top</w:instrText></w:r>
          {field.format("separate")}<r>a wall</r>{field.format("end")}<r> too.</r></p>
        <p Item><w:fldSimple w:instr="DATE"><r>In May</r></w:fldSimple><w:r><w:tab/><t>rocks </t></w:r>
          <w:sdt><w:sdtContent><r>fell down</r></w:sdtContent></w:sdt><w:r><w:drawing/></w:r></p>
        <p><w:r><w:drawing/></w:r></p>
        <p><r>A caption.</r></p>
        <w:tbl><w:tr><w:tc><p><r>Yes</r></p></w:tc><w:tc><p></p></w:tc></w:tr>
          <w:tr><w:tc><p><r>Yes</r></p><p><r>It costs more.</r></p></w:tc><w:tc><p><r>No</r></p></w:tc></w:tr>
        </w:tbl>
        <p><w:pPr><w:sectPr/></w:pPr><r>The end of a section.</r></p>
        <p H2><w:r><w:rPr><w:i/><w:rPrChange w:id="8" {other}/></w:rPr><t>Last words here</t></w:r></p>
        <w:sectPr/>
        """,
        footnotes="""
        <w:footnote w:type="separator" w:id="0"><p><w:r><w:separator/></w:r></p></w:footnote>
        <w:footnote w:id="2"><p><w:r><w:footnoteRef/></w:r><r> </r><r>It shut in 1990.</r></p></w:footnote>
        """,
        comments=f'<w:comment w:id="3" {other}><p><r>Which ones?</r></p></w:comment>',
    )
