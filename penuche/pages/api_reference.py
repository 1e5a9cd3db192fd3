"""The API's reference page, drawn from its OpenAPI description with no script and no other host."""

import json
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from penuche.api import api

Schema = dict[str, Any]

BOUNDS = {"minimum": "≥ {}", "maximum": "≤ {}", "maxLength": "≤ {} characters", "maxItems": "≤ {} items"}


@dataclass(frozen=True)
class Field:
    name: str
    kind: str
    required: bool
    notes: str


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    description: str
    query: list[Field]
    body: str
    replies: dict[int, str]


@require_safe
def reference(request: HttpRequest) -> HttpResponse:
    description = api.get_openapi_schema()
    groups: dict[str, list[Route]] = {}
    for path, operations in description["paths"].items():
        for method, operation in operations.items():
            groups.setdefault(operation["tags"][0], []).append(_route(method, path, operation))
    shapes = {name: _fields(schema) for name, schema in sorted(description["components"]["schemas"].items())}
    return render(request, "pages/api.html", {"groups": sorted(groups.items()), "shapes": shapes})


def _route(method: str, path: str, operation: Schema) -> Route:
    return Route(
        method=method.upper(),
        path=path,
        description=operation.get("description") or operation["summary"],
        query=[
            _field(parameter["name"], parameter["schema"], required=parameter["required"])
            for parameter in operation["parameters"]
            if parameter["in"] == "query"
        ],
        body=_content(operation.get("requestBody", {})),
        replies={status: _content(reply) for status, reply in operation["responses"].items()},
    )


def _content(message: Schema) -> str:
    return " | ".join(
        _kind(content.get("schema", {})) if media == "application/json" else media
        for media, content in message.get("content", {}).items()
    )


def _fields(schema: Schema) -> list[Field]:
    if "properties" not in schema:
        return [_field("", schema, required=False)]
    required = schema.get("required", ())
    return [_field(name, field, required=name in required) for name, field in schema["properties"].items()]


def _field(name: str, schema: Schema, *, required: bool) -> Field:
    variants = [schema, *schema.get("anyOf", ())]
    notes = [text.format(each[key]) for each in variants for key, text in BOUNDS.items() if key in each]
    if schema.get("default") not in (None, "", [], {}):
        notes.append(f"default {json.dumps(schema['default'])}")
    return Field(name, _kind(schema), required, "; ".join(filter(None, [schema.get("description"), *notes])))


def _kind(schema: Schema) -> str:
    if "$ref" in schema:
        return schema["$ref"].rpartition("/")[2]
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if variants := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
        return " | ".join(map(_kind, variants))
    if "items" in schema:
        return f"[{_kind(schema['items'])}]"
    if isinstance(values := schema.get("additionalProperties"), dict):
        return f"{{name: {_kind(values)}}}"
    return schema.get("type", "any")
