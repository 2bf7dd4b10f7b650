import pytest

from tenplus_client import Client
from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.actors.importing import ActorImport, read_actors
from tests.importers.foundry_files import saved


class Table:
    def __init__(self, client, ruleset, folder):
        made = client.create_campaign("The Marsh", ruleset)
        self.gm, self.id, self.folder = client.with_token(made.token), made.campaign.id, folder
        self.env = {"TENPLUS_URL": self.gm.url, "TENPLUS_TOKEN": self.gm.token}

    @property
    def characters(self):
        return self.gm.list_characters(self.id)

    def play_by(self, pack_folder):
        files = {path.name: path.read_text(encoding="utf-8") for path in pack_folder.glob("*.yaml")}
        pack = self.gm.upload_pack(self.id, files)
        self.gm.change_ruleset(self.id, f"{pack.id}@{pack.version}")

    def bring(self, *actors, client=None, advance=lambda: None):
        """Gives the first one's character, and the import's result."""
        client, notes = client or self.gm, Notes()
        paths = [saved(self.folder, *actors)] if isinstance(actors[0], dict) else list(actors)
        importer = ActorImport(client, client.get_campaign(self.id), notes)
        importer.prepare(read_actors(paths, notes))
        result = importer.finish(owner_id=None, dry_run=False, advance=advance)
        return self.gm.get_character(result.characters[0].id), result


@pytest.fixture
def start(server, tmp_path):
    with Client(server.url) as client:
        yield lambda ruleset="dungeon-world": Table(client, ruleset, tmp_path)
