import subprocess
import sys

SERVER = "tenplus_infra.serving.launcher, tenplus_rules.api, tenplus_campaign.api, tenplus_gateway.app"


def test_a_server_loads_no_large_library_that_it_may_never_need():
    code = f"import sys, tenplus_infra.serving.server, {SERVER}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "sqlalchemy" in loaded
    assert not {"aiohttp", "alembic", "cryptography"}.intersection(loaded)
