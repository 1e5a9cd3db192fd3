"""Looking inside an archive, and tampering with one."""

import json
import re
import zipfile
from io import BytesIO

from transfer.archive.exporting import export

ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def files_of(member):
    with export(member) as file, zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return BytesIO(file.getvalue())


def rows_in(files, label):
    parts = [data for name, data in files.items() if name.startswith(f"rows/{label}/")]
    return [json.loads(line) for data in parts for line in data.splitlines()]


def comparable(files):
    """Each id becomes its row's table and place, since an import gives every row a new one."""
    tables = {label: rows_in(files, label) for label in json.loads(files["manifest.json"])["rows"]}
    names = {row["id"]: f"{label}#{at}" for label, rows in tables.items() for at, row in enumerate(rows)}
    for picture in tables.get("campaigns.picture", ()):
        picture["data"] = files[picture["data"]].hex()
    return json.loads(ID.sub(lambda match: names.get(match[0], "left out"), json.dumps(tables)))
