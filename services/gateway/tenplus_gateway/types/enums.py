"""The closed vocabularies. Stats, moves and outcomes differ by game, so they are data instead."""

from tenplus_gateway.declare import DescribedEnum, enum


@enum
class Role(DescribedEnum):
    """What a member may see and do."""

    GM = "GM", "Runs the game: sees everything, and may do anything."
    PLAYER = "PLAYER", "Plays their own characters."
    OBSERVER = "OBSERVER", "Only watches."


@enum
class CharacterKind(DescribedEnum):
    """Which of the ruleset's sheets a character has."""

    PC = "PC", "A player character."
    NPC = "NPC", "Anybody else: a monster, a hireling, a companion. Also a sheet with a `sheetType`."


@enum
class CharacterStatus(DescribedEnum):
    """Whether a character is still in the action."""

    ACTIVE = "ACTIVE", "Up and about."
    DYING = "DYING", "Owes a death move."
    DOWN = "DOWN", "Out of the action but not known dead: stable, unconscious, a defeated enemy."
    DEAD = "DEAD", "Dead."
    RETIRED = "RETIRED", "Alive, and out of the story for good."


@enum
class Visibility(DescribedEnum):
    """What other members than the GM and the owner see of a character."""

    FULL = "FULL", "The whole sheet."
    NAME_ONLY = "NAME_ONLY", "The name, with empty lists. The status is null unless the campaign has `seeStatus`."
    HIDDEN = "HIDDEN", "Nothing, not even that it exists."


@enum
class Section(DescribedEnum):
    """A list of things on a sheet."""

    FEATURES = "features", "Class moves, spells, ancestries and the like."
    CONDITIONS = "conditions", "States such as a debility."
    ITEMS = "items", "What is carried."
    MODIFIERS = "modifiers", "Bonuses and penalties to come."
    HOLDS = "holds", "Points to spend later."
    CLOCKS = "clocks", "Progress towards something."


@enum
class TrackStyle(DescribedEnum):
    """How a game draws a track."""

    BOXES = "BOXES", "A box for each point."
    TICKS = "TICKS", "Boxes that each fill with `ticksPerBox` points."
    DOTS = "DOTS", "A dot for each point."
    CLOCK = "CLOCK", "A circle with a segment for each point."


@enum
class ModifierDuration(DescribedEnum):
    """How long a modifier lasts."""

    FORWARD = "FORWARD", "Until the next roll to which it applies."
    ONGOING = "ONGOING", "Until something ends it."


@enum
class PlayKind(DescribedEnum):
    """What began a play."""

    MOVE = "MOVE", "A move of the ruleset."
    CREATION = "CREATION", "Making a character."
    EDIT = "EDIT", "A change by hand."
    ROLL = "ROLL", "A free roll of dice."
    MIGRATION = "MIGRATION", "A change of ruleset."


@enum
class PlayStatus(DescribedEnum):
    """Where a play stands."""

    WAITING = "WAITING", "It has open prompts. What happened before them is already on the sheets."
    DONE = "DONE", "It is finished."
    CANCELLED = "CANCELLED", "Its prompts were closed. What had happened stays."
    UNDONE = "UNDONE", "All of it was taken back."


@enum
class StandingAnswer(DescribedEnum):
    """How a character answers an offer."""

    ASK = "ASK", "It is asked each time."
    ALWAYS = "ALWAYS", "It accepts without being asked, whenever it can pay."
    NEVER = "NEVER", "It declines without being asked."


@enum
class OutcomeTone(DescribedEnum):
    """How well an outcome goes for the one who rolled, on one scale for every game, best first."""

    GREAT = "GREAT", "More than a plain success, such as a critical."
    GOOD = "GOOD", "A success."
    MIXED = "MIXED", "A success in part, or at a price."
    BAD = "BAD", "A failure."
    DIRE = "DIRE", "Worse than a plain failure."


@enum
class DieUse(DescribedEnum):
    """How a die bears on its roll's total."""

    SUM = "SUM", "It is added, unless it was dropped."
    HIGHEST = "HIGHEST", "It is one of a pool, of which the highest is the result."
    LOWEST = "LOWEST", "It is one of a pool, of which the lowest is the result."
    COUNT = "COUNT", "It adds 1 if it is a success."
    COMPARE = "COMPARE", "It adds nothing: the total tries to beat it."


@enum
class DieSource(DescribedEnum):
    """Who rolled a die."""

    SERVER = "SERVER", "The server, from a seed that can be checked later."
    SUPPLIED = "SUPPLIED", "Somebody at the table."


@enum
class PromptKind(DescribedEnum):
    """The form of an answer, given ahead or not. The kinds are closed, so that any client can answer any game."""

    CHOICE = (
        "CHOICE",
        "A list of `min` to `max` option keys; a lone key stands for a list of one. With `min` 0 it can be declined.",
    )
    NUMBER = "NUMBER", "A number from `min` to `max`."
    TEXT = "TEXT", "Free text."
    ALLOCATION = ("ALLOCATION", "Option key to number: deal out `values`, or else share a sum from `min` to `max`.")
    FORM = "FORM", "Field key to answer; a list of `min` to `max` of those when it repeats."


@enum
class Audience(DescribedEnum):
    """Who is asked."""

    GM = "GM", "The GM."
    PLAYER = "PLAYER", "The character's player. The GM may answer too."


@enum
class Automation(DescribedEnum):
    """How much of a rule the server carries out."""

    FULL = "full", "All of it."
    PARTIAL = "partial", "Some of it. `byHand` says what is left to the table."
    NARRATIVE = "narrative", "It has no number, die, cost or choice to carry out."


@enum
class Mover(DescribedEnum):
    """Who makes a move."""

    PC = "pc", "A player character."
    NPC = "npc", "An NPC."
    ANY = "any", "Any character."
    GM = "gm", "The GM, with no character."
    TABLE = "table", "Any player or the GM, with no character."


@enum
class SheetKind(DescribedEnum):
    """Whose sheet a layout describes."""

    PC = "pc", "A player character's."
    NPC = "npc", "An NPC's."
    TABLE = "table", "The table's own."


@enum
class SheetValueKind(DescribedEnum):
    """The list in which a value appears on a sheet."""

    STAT = "stat", "`stats`."
    TRACK = "track", "`tracks`."
    DERIVED = "derived", "`derived`."
    FORMULA = "formula", "`formulas`."
    FIELD = "field", "`fields`."


@enum
class RelationshipKind(DescribedEnum):
    """What a relationship is made of."""

    BONDS = "bonds", "Sentences, whose number is its value."
    SCORE = "score", "A number that is set directly."


@enum
class RecordKind(DescribedEnum):
    """What changed, when it was not a sheet."""

    CAMPAIGN = "campaign", "The campaign's name, settings or ruleset."
    MEMBER = "member", "A member."
    CHARACTER = "character", "A character's name, owner, visibility or archiving."
    NOTE = "note", "A note."


@enum
class MigrationNoteKind(DescribedEnum):
    """What a change of ruleset does to something on a sheet."""

    CHANGED = "CHANGED", "It carries over, with other values or rules."
    ADDED = "ADDED", "The new ruleset adds it."
    NO_COUNTERPART = "NO_COUNTERPART", "The new ruleset has nothing like it."


@enum
class WebhookFormat(DescribedEnum):
    """The body of a delivery."""

    STANDARD = "STANDARD", "The event as JSON, signed as Standard Webhooks specifies."
    DISCORD = "DISCORD", "A message for a Discord channel, which pings nobody."


@enum
class DeliveryStatus(DescribedEnum):
    """Where a delivery stands."""

    PENDING = "PENDING", "It will be tried, or tried again."
    DELIVERED = "DELIVERED", "The receiver accepted it."
    FAILED = "FAILED", "It will not be tried again unless you ask."
