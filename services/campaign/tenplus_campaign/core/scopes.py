"""Limited tokens: what each operation needs of a token, and whether a token's limits allow that."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from tenplus_campaign.core.visibility.viewer import forbidden
from tenplus_schemas.ports import campaign as operations
from tenplus_schemas.ports.campaign import Operation


class Access(Enum):
    """What an operation needs of the caller's token. Roles are checked apart from this."""

    READ = auto()
    WRITE = auto()
    FULL = auto()
    """A token with no limit, for what gives or ends access, reaches the whole account, or would outlast the token."""


_OPERATIONS: dict[Access, tuple[Operation[..., Any], ...]] = {
    Access.READ: (
        operations.DESCRIBE_RULESET,
        operations.EXPORT_CHARACTER,
        operations.GET_ACCOUNT,
        operations.GET_CHARACTER,
        operations.GET_LIMITS,
        operations.GET_NOTE,
        operations.GET_ODDS,
        operations.GET_PACK,
        operations.GET_PACK_FILES,
        operations.GET_PLAY,
        operations.GET_SIGN_IN_OPTIONS,
        operations.LIST_AVAILABLE_MOVES,
        operations.LIST_CHARACTERS,
        operations.LIST_CHARACTERS_WITH_METADATA,
        operations.LIST_EVENTS,
        operations.LIST_HOMEBREW,
        operations.LIST_HOMEBREW_FORMS,
        operations.LIST_INVITES,
        operations.LIST_MEMBERS,
        operations.LIST_METADATA,
        operations.LIST_NOTES,
        operations.LIST_PACKS,
        operations.LIST_PLAY_HISTORY,
        operations.LIST_PLAYS,
        operations.LIST_PROMPTS,
        operations.LIST_SEEDS,
        operations.LIST_TOKENS,
        operations.PREVIEW_INVITE,
        operations.REVOKE_TOKEN,  # Any token may revoke itself.
        operations.TRACE_PLAY,
    ),
    Access.WRITE: (
        operations.ADD_CUSTOM_MOVE,
        operations.ADD_NOTE,
        operations.ANSWER_PROMPT,
        operations.ANSWER_PROMPTS,
        operations.CANCEL_PLAY,
        operations.CHANGE_RULESET,
        operations.CREATE_CHARACTER,
        operations.CREATE_TOKEN,
        operations.EDIT_CAMPAIGN,
        operations.EDIT_CHARACTER,
        operations.EDIT_HOMEBREW,
        operations.EDIT_NOTE,
        operations.EDIT_TABLE,
        operations.FINISH_PLAY,
        operations.IMPORT_CHARACTER,
        operations.MAKE_MOVE,
        operations.PASS_PLAY,
        operations.REDO_PLAY,
        operations.REMOVE_NOTE,
        operations.RESUME_CREATION,
        operations.RESUME_TABLE_CREATION,
        operations.REVEAL_PLAY,
        operations.ROLL_DICE,
        operations.ROTATE_SEED,
        operations.SET_METADATA,
        operations.SET_STANDING_ANSWER,
        operations.START_SESSION,
        operations.UNDO_PLAY,
        operations.UNDO_WITH_DEPENDENTS,
        operations.UPLOAD_PACK,
        operations.WITHDRAW_PLAY,
    ),
    Access.FULL: (
        operations.ACCEPT_INVITE,
        operations.ADD_MEMBER,
        operations.CREATE_CAMPAIGN,
        operations.CREATE_INVITE,
        operations.CREATE_OWN_WEBHOOK,
        operations.CREATE_WEBHOOK,
        operations.DELETE_ACCOUNT,
        operations.DELETE_CAMPAIGN,
        operations.DELETE_WEBHOOK,
        operations.EDIT_MEMBER,
        operations.ENABLE_WEBHOOK,
        operations.IMPORT_CAMPAIGN,
        operations.LINK_IDENTITY,
        operations.LIST_DELIVERIES,
        operations.LIST_IDENTITIES,
        operations.LIST_OWN_WEBHOOKS,
        operations.LIST_WEBHOOKS,  # An address such as Discord's is itself a credential.
        operations.REMOVE_MEMBER,
        operations.RETRY_DELIVERY,
        operations.ROTATE_WEBHOOK_SECRET,
        operations.SIGN_IN,
        operations.START_SIGN_IN,
        operations.UNLINK_IDENTITY,
        operations.WITHDRAW_INVITE,
    ),
}
ACCESS = {operation: access for access, listed in _OPERATIONS.items() for operation in listed}
"""A test requires every operation here."""


def access_for(operation: Operation[..., Any]) -> Access:
    return ACCESS.get(operation, Access.FULL)


@dataclass(frozen=True)
class Scope:
    """The limits of a token."""

    campaign_id: str | None = None
    read_only: bool = False

    @property
    def is_limited(self) -> bool:
        return self.read_only or self.campaign_id is not None

    def reaches(self, campaign_id: str | None) -> bool:
        """Whether it reaches this campaign. None stands for all of them."""
        return self.campaign_id in (None, campaign_id)

    def require(self, access: Access) -> None:
        if access is Access.FULL and self.is_limited:
            limit = "reading" if self.read_only else "one campaign"
            raise forbidden(f"This token is limited to {limit}. That needs a token with no limit.")
        if access is Access.WRITE and self.read_only:
            raise forbidden("This token is limited to reading. Use one that may write.")
