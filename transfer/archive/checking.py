"""One row of an archive, checked as strictly as a row that an action writes."""

from datetime import datetime
from functools import cache
from io import BytesIO
from typing import Any, cast
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext as _
from PIL import Image

from campaigns.changes import is_storable
from campaigns.models import Campaign, Entry, Picture, Row, UndoBy
from campaigns.pictures import MAP_SIDE
from rules.errors import Refused
from rules.ruleset import Ruleset, upgraded
from settings.packs.archives import Archive
from transfer.archive import layout, shapes
from transfer.archive.contents import Record, damaged, too_new
from transfer.archive.ids import NewIds

_TYPES: tuple[tuple[Any, Any], ...] = (
    (models.BooleanField, bool),
    (models.IntegerField, int),
    (models.FloatField, int | float),
    (models.JSONField, object),
    (models.Field, str),
)


def checked_row(record: Record, ids: NewIds, archive: Archive, campaign_id: UUID) -> Row:
    model = layout.tables()[record.label]
    fields, values = layout.columns(model), {}
    if not record.values.keys() <= fields.keys():
        raise too_new()
    for name, field in fields.items():
        try:
            if name in record.values:
                values[field.attname] = _value(field, record.values[name], ids, archive)
            elif field.get_default() is None and not field.null:
                raise ValidationError(_("it is missing."))
        except ValidationError as error:
            raise damaged(record.place, f"{name}: {' '.join(error.messages)}") from None
        except OverflowError:
            raise damaged(record.place, _("a number is too large.")) from None
        except RecursionError:
            raise damaged(record.place, _("it is nested too deeply.")) from None
    row = model(**values | ({} if model is Campaign else {"campaign_id": campaign_id}))
    try:
        shapes.check(row)
        _finish(row)
    except (ValueError, TypeError, LookupError, OSError, Image.DecompressionBombError) as error:
        raise damaged(record.place, error) from None
    return row


def _value(field: models.Field, value: Any, ids: NewIds, archive: Archive) -> Any:
    if value is None and field.null:
        return None
    field_class: type = type(field)
    if value is None or not isinstance(value, _wanted(field_class)) or not is_storable(value):
        raise ValidationError(_("that kind of value can't be stored here."))
    if field.is_relation and ids.known.get(value) != cast("type[Row]", field.related_model)._meta.label_lower:
        raise ValidationError(_("it points at a row that is not in the archive."))
    if field.is_relation or isinstance(field, models.UUIDField):
        return ids.of(value)
    if isinstance(field, models.BinaryField):
        return archive.get(value, b"")
    if isinstance(field, models.JSONField):
        return ids.in_json(value)
    return _simple(field, ids.in_text(value) if isinstance(value, str) else value)


@cache
def _wanted(field_class: type) -> Any:
    return next(kind for base, kind in _TYPES if issubclass(field_class, base))


def _simple(field: models.Field, value: Any) -> Any:
    value = field.to_python(value)
    if isinstance(value, datetime) and not (value.tzinfo and 1900 < value.year < 9000):
        raise ValidationError(_("a time needs its zone, and a year of our age."))
    field.run_validators(value)
    return value


def _finish(row: Row) -> None:
    """The three tables that need more than a shape."""
    if isinstance(row, Campaign):
        row.house_rules = Ruleset.of(upgraded(row.house_rules)).stored()
    elif isinstance(row, Entry):
        row.undo_by = UndoBy.NOBODY
    elif isinstance(row, Picture):
        with Image.open(BytesIO(row.data), formats=["WEBP"]) as image:
            if max(image.size) > MAP_SIDE or image.size != (row.width, row.height):
                raise Refused(_("the picture is not of the stated size."))
