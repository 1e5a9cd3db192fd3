from django.core.validators import MaxLengthValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from characters.models.character import SheetPart

MAX_TEXT = 100_000


class Note(SheetPart):
    title = models.CharField(_("title"), max_length=120, blank=True)
    text = models.TextField(_("text"), blank=True, validators=[MaxLengthValidator(MAX_TEXT)])

    def __str__(self) -> str:
        return self.title or str(_("a note"))

    @classmethod
    def holder_paths(cls) -> tuple[str, ...]:
        """Notes aren't lent with the sheet."""
        return (cls.owner_path,)
