"""Word documents and PDFs, made by hand from their formats' few necessary parts."""

import io
import zipfile

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def paragraph(text, style=""):
    runs = "<w:tab/>".join(f'<w:t xml:space="preserve">{part}</w:t>' for part in text.split("\t"))
    styled = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' if style else ""
    return f"<w:p>{styled}<w:r>{runs}</w:r></w:p>"


def table(*rows):
    def cell(text):
        return f"<w:tc>{''.join(map(paragraph, text.splitlines()))}</w:tc>"

    return f"<w:tbl>{''.join('<w:tr>' + ''.join(map(cell, row)) + '</w:tr>' for row in rows)}</w:tbl>"


def docx(*blocks):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(
            "word/document.xml",
            f'<w:document xmlns:w="{WORD}"><w:body>{"".join(blocks)}</w:body></w:document>',
        )
    return file.getvalue()


def pdf(*rows, pages=1, password=None):
    """Each row is the texts of its columns."""
    writer, file = PdfWriter(), io.BytesIO()
    for _number in range(pages):
        page = writer.add_blank_page(595, 842)
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    font = DictionaryObject({NameObject(name): NameObject(value) for name, value in font.items()})
    page[NameObject("/Resources")] = DictionaryObject(
        {NameObject("/Font"): DictionaryObject({NameObject("/F"): font})}
    )
    content = DecodedStreamObject()
    texts = (
        f"BT /F 11 Tf {50 + 250 * column} {800 - 13 * line} Td ({text}) Tj ET"
        for line, row in enumerate(rows)
        for column, text in enumerate(row)
    )
    content.set_data("\n".join(texts).encode())
    page.replace_contents(content)
    if password:
        writer.encrypt(password, algorithm="RC4-128")
    writer.write(file)
    return file.getvalue()
