"""`fill PLAN` fills an empty installation and prints its tables; `serve WORKERS` is `penuche serve`."""

import json
import sys
from argparse import Namespace
from importlib import import_module

import django

if __name__ == "__main__":
    django.setup()
    match sys.argv[1:]:
        case ["fill", plan]:
            print(json.dumps(import_module("benchmarks.site.plans").fill(plan)))
        case ["serve", workers]:
            options = Namespace(host="127.0.0.1", port=0, workers=int(workers), no_browser=True)
            import_module("penuche.cli.serve").run(options)
