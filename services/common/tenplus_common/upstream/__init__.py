"""The HTTP adapters of the two ports, for services that run in separate processes."""

from tenplus_common.upstream.campaign import HttpCampaign
from tenplus_common.upstream.client import Upstream
from tenplus_common.upstream.rules import HttpRules

__all__ = ["HttpCampaign", "HttpRules", "Upstream"]
