"""Reads a PDF back with another library than the one that wrote it."""

import pypdfium2


def page_texts(pdf: bytes) -> list[str]:
    """The words of each page, with one space between them."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def bookmarks(pdf: bytes) -> list[tuple[int, str, int]]:
    """The level, title and page, from 1, of each bookmark."""
    with pypdfium2.PdfDocument(pdf) as document:
        marks = document.get_toc()
        return [(mark.level, mark.get_title(), mark.get_dest().get_index() + 1) for mark in marks]


def paper_millimetres(pdf: bytes) -> set[tuple[int, int]]:
    with pypdfium2.PdfDocument(pdf) as document:
        return {tuple(round(side * 25.4 / 72) for side in page.get_size()) for page in document}
