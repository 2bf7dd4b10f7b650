"""The fields of a Foundry document, of which some hold HTML or tags."""

import json

from tenplus_importers.common.fields import FieldReader, one_line
from tenplus_importers.foundry.markup import Block, as_text, blocks_of
from tenplus_schemas.names import spelling
from tenplus_schemas.text import plain, to_key


class Fields(FieldReader):
    def blocks(self, path: str = "") -> list[Block]:
        return blocks_of(self._scalar(path))

    def text(self, path: str = "") -> str:
        return as_text(self.blocks(path))

    def tags(self) -> list[str]:
        """Reads the tags, which may be JSON inside a string, a list, or words between commas."""
        given, spelt_out = self.take("tags"), self.line("tagsString")
        if isinstance(given, str) and given.lstrip().startswith("["):
            try:
                given = json.loads(plain(given))
            except ValueError:
                raise self.invalid("tags", "a JSON list") from None
        listed = given if given and isinstance(given, list) else str(given or spelt_out).split(",")
        words = (one_line(str(tag.get("value", "") if isinstance(tag, dict) else tag)) for tag in listed)
        return [word for word in words if to_key(word) or not spelling(word).isascii()]
