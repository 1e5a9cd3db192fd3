"""An archive is a file that anyone can edit. Whatever the import takes, the pages must be able to show."""

from django.db import models

from transfer.archive import layout, shapes

ODD = [None, True, 0, -1, 77, 30_000, 1.5, "", "odd", [], {}, [[]], [1], ["odd"], {"odd": 1}]
GONE = object()


def test_every_json_or_text_column_says_what_it_holds():
    unsaid = [
        f"{label}.{name}"
        for label, model in layout.tables().items()
        for name, field in layout.columns(model).items()
        if shapes.shape_of(model, field) is None
        and (
            isinstance(field, models.JSONField)
            or (isinstance(field, models.CharField | models.TextField) and name not in shapes.WORDS)
        )
    ]
    assert unsaid == [], "Name these in transfer/archive/shapes.py"
    for label, named in shapes.SHAPES.items():
        assert named.keys() <= layout.columns(layout.tables()[label]).keys(), label
