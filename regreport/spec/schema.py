"""The JSON Schema that editors use. After changing the spec, run: python -m regreport.spec.schema"""

import json

from regreport.resources import SCHEMA
from regreport.spec.model import Spec


def schema_text() -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **Spec.model_json_schema()}
    return json.dumps(schema, indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    SCHEMA.write_text(schema_text(), "utf-8")
