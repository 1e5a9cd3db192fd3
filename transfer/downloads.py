"""Replies that a browser saves as a file."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify


def file_name(title: str, suffix: str) -> str:
    return f"{slugify(title, allow_unicode=True)[:80] or 'penuche'}.{suffix}"


def text_file(text: str, *, name: str, content_type: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(text, content_type=f"{content_type}; charset=utf-8", headers=headers)
