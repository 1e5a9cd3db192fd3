"""Brings each catalogue up to date with the source, compiles it, and lists what is wrong with it."""

import os
import sys
import tempfile

import django


def main() -> None:
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(DJANGO_SETTINGS_MODULE="penuche.conf", PENUCHE_DATA_DIR=data)
        django.setup()
        from translations import checking, extracting, files  # noqa: PLC0415 (They need the models.)

        wanted, faults = extracting.messages(), []
        for language in files.translated_languages():
            catalogue = files.read(language)
            catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
            files.write(language, catalogue)
            faults += [f"{language}: {fault}" for fault in checking.faults(catalogue, wanted)]
    sys.exit("\n".join(faults) or 0)


main()
