"""Looking ahead from a waiting play, to open together the questions that it would otherwise ask one by one.

The play is copied and run on, with every kept answer applied and everything else declined. Each thread stops at its
next die or required question. The copy is then thrown away, so nothing that it did counts.
"""

from typing import Any, NoReturn

from tenplus_rules.dice.roller import Roller
from tenplus_rules.engine.actions import tracks
from tenplus_rules.engine.runtime import pausing, tasks
from tenplus_rules.engine.runtime.frames import Frame
from tenplus_rules.engine.runtime.run import Run
from tenplus_rules.engine.runtime.threads import Reply, Thread
from tenplus_rules.engine.runtime.window import fingerprint
from tenplus_rules.engine.state.characters import Character
from tenplus_rules.engine.state.roll import Roll
from tenplus_rules.engine.state.things import Thing
from tenplus_rules.engine.state.world import World
from tenplus_rules.expressions.evaluate import evaluate
from tenplus_rules.expressions.scope import Scope
from tenplus_rules.expressions.syntax import Node, names_in, split_template
from tenplus_schemas.errors import TenplusError
from tenplus_schemas.play import Prompt
from tenplus_schemas.rules import MAX_PROMPTS, Caller

_DECLINE = Reply([], Caller(), is_accepted=True)


def open_window(run: Run, paused: dict[str, Any]) -> list[Prompt]:
    """Renews the window of a play that has been `paused`, and returns all its open prompts in the rules' order."""
    posed = _open_prompts(run)
    # A creation is a form, whose steps are all open already.
    is_creation = any(thread.frames[0].task is tasks.CREATION_DONE for thread in run.threads if thread.frames)
    met = _look_ahead(run, paused).met if not is_creation and any(each.declinable for each in posed.values()) else {}
    earlier, prompts = run.window, {}
    run.window = {key: slot for key, slot in earlier.items() if slot.reply}
    for key, prompt in met.items():
        if key in posed:
            prompts[key] = posed[key]
        elif len(posed) + len(run.window) < MAX_PROMPTS:
            slot = run.window[key] = earlier.get(key) or run.new_slot()
            prompts[slot.prompt_id] = prompt.replace(id=slot.prompt_id, early=True)
    return list((prompts | posed).values())


def _open_prompts(run: Run) -> dict[str, Prompt]:
    return {thread.prompt.id: thread.prompt for thread in run.threads if thread.prompt}


def check_replies(run: Run, replies: dict[str, Reply]) -> None:
    """Refuses any of these replies, by prompt id, that its prompt would refuse. The play does not change."""
    _look_ahead(run, pausing.pause(run)[0], replies)


def _look_ahead(run: Run, paused: dict[str, Any], to_check: dict[str, Reply] | None = None) -> "_Lookahead":
    copy = _Lookahead(run, paused, to_check or {})
    try:
        copy.advance()
    except TenplusError as error:
        # A limit that lies ahead is for the real play to meet.
        if error.need or error is copy.refusal:
            raise
    except (OverflowError, RecursionError):
        pass
    finally:
        copy.world.close()
    return copy


class _Unforeseeable(Exception):
    """A thread has come to a die."""


class _NoDice(Roller):
    def throw(self, sides: int, roll_key: str) -> NoReturn:
        raise _Unforeseeable


class _Lookahead(Run):
    """A copy of a waiting play that notes each question that it meets, and declines it."""

    def __init__(self, run: Run, paused: dict[str, Any], to_check: dict[str, Reply]) -> None:
        world = World(run.rules, run.world.as_table(), run.world.nonce)
        super().__init__(run.handlers, world, _NoDice(""), run.caller, run.name, {})
        pausing.restore(self, paused)
        self.met: dict[str, Prompt] = {}
        """Those that are open already by their ids, and the others by their fingerprints."""
        self.refusal: TenplusError | None = None
        self._to_check, self._open = to_check, _open_prompts(run)
        self._affected: set[str] = set()
        """The ids of the unseen characters whose tracks would have moved."""
        self._secret_variables: set[str] = set()
        """The names of the variables that it has worked out from unseen sheets."""
        self.on_set = self._note_variable
        self._shown = {roll: _grounds(roll) for roll in self.rolls}
        self._secret_thing_has_acted = False
        self._latest_hook: Frame | None = None
        self._begun = [frame for thread in self.threads for frame in thread.frames if frame.task is tasks.HOOK_END]

    def step(self, thread: Thread) -> None:
        # A character that it made would not be the one that the real play makes.
        frame = thread.frames[-1]
        if frame.task is tasks.CREATE and not self.checkpoint:
            return self._halt(thread)
        if frame.task is tasks.HOOK:
            self._latest_hook = frame
        if frame.task is tasks.HOOK_END and _is_of_secret_thing(frame):
            self._secret_thing_has_acted = True
        # An unseen track stays as it is, so that neither an offer nor the lack of one tells of a monster's fall.
        if frame.task is tasks.TRACK_MOVE and _is_unseen(frame.data.holder):
            thread.frames.pop()
            self._affected.add(frame.data.holder.id)
            tracks.measure_move(frame.scope, frame.data)
            self._secret_variables.update(filter(None, [frame.data.result]))
            return None
        try:
            super().step(thread)
        except _Unforeseeable:
            self._halt(thread)

    def _halt(self, thread: Thread) -> None:
        thread.waits_for = [thread.id]

    def declines_unasked(self) -> Reply | None:
        """A prompt that the real play has already worded is not worded again."""
        id_ = self.current.prompt_id
        if id_ is None or id_ not in self._open or id_ in self.met:
            return None
        self.met[id_] = self._open[id_]
        return _DECLINE

    def on_prompt(self, thread: Thread, prompt: Prompt, *, is_new: bool) -> None:
        key = fingerprint(self.rules, thread, prompt) if is_new else prompt.id
        slot = self.window.get(key)
        if key in self.met:
            return self._halt(thread)  # It would not take its answer.
        thread.prompt_id = slot.prompt_id if slot else key
        if slot and slot.reply:
            return self.answer(thread, self.window.pop(key).reply or _DECLINE)
        if reply := self._to_check.get(thread.prompt_id):
            self._check(thread, reply)
        if not (is_new and prompt.audience == "PLAYER" and self._tells_a_secret(thread, prompt)):
            self.met[key] = prompt
        return self.answer(thread, _DECLINE) if prompt.declinable else self._halt(thread)

    def _check(self, thread: Thread, reply: Reply) -> None:
        try:
            thread.read_reply(reply)
        except TenplusError as error:
            self.refusal = error
            raise

    @property
    def is_told(self) -> bool:
        return False

    def _note_variable(self, name: str, expression: Any, scope: Scope) -> None:
        if self.rules.reads(expression, self._secret_variables) or any(map(_is_unseen, self._read(expression, scope))):
            self._secret_variables.add(name)
        else:
            self._secret_variables.discard(name)

    def _read(self, expression: Any, scope: Scope) -> list[Character]:
        """The characters whose sheets an expression reads."""
        with self.world.secrecy.track(for_players=False) as disclosure:
            evaluate(expression, scope)
        return [self.world.loaded[id_] for id_ in disclosure.reveals]

    def _tells_a_secret(self, thread: Thread, prompt: Prompt) -> bool:
        """Whether a player would learn, from being asked this early, something that the table cannot see."""
        if self._secret_thing_has_acted or self.is_secret_from(prompt.character_id):
            return True
        if any(roll.is_hidden_from(prompt.character_id) or self._may_probe_difficulty(roll) for roll in self.rolls):
            return True
        hooks = [frame for frame in thread.frames if frame.task is tasks.HOOK_END]
        if any(_is_secret_rule(frame) for frame in hooks if not any(frame is old for old in self._begun)):
            return True
        asking = thread.frames[-1]
        if asking.task is tasks.HOOK:
            return self._rests_on_unseen_sheet(asking)
        hook = self._latest_hook
        if hook and hook.node.steps and hook.node.steps[0] is asking.node:
            return self._opening_question_rests_on_unseen_sheet(hook, asking)
        # Any step on the way to another kind of question may have read what an unseen sheet would take.
        return bool(self._affected)

    def _opening_question_rests_on_unseen_sheet(self, hook: Frame, asking: Frame) -> bool:
        """Whether a hook whose first step is a question, or that question, may depend on a sheet out of view."""
        variables, written = self.rules.moments[hook.node.at].variables, repr(asking.node)
        if any(name in written for name in self._secret_variables if name in variables or "." in name):
            return True
        has_changed = any(each.changed and _is_unseen(each) for each in self.world.loaded.values())
        return bool(self._affected) and (has_changed or self._rests_on_unseen_sheet(hook))

    def _may_probe_difficulty(self, roll: Roll) -> bool:
        """Whether a roll against a secret Difficulty is no longer as the table saw it, whatever its outcome."""
        return roll.difficulty_is_secret and _grounds(roll) != self._shown.get(roll)

    def _rests_on_unseen_sheet(self, frame: Frame) -> bool:
        """Whether an offer depends on how the play would affect a character whose sheet players cannot see."""
        hook, scope = frame.node, frame.scope
        changed = {each.id for each in self.world.loaded.values() if each.changed and _is_unseen(each)}
        subject = scope.get("subject")
        secrets = self._secret_variables & self.rules.moments[hook.at].variables.keys()
        pieces = [piece for piece in split_template(hook.offer or "") if isinstance(piece, Node)]
        if self.rules.reads(hook.when, secrets) or any(names_in(piece) & secrets for piece in pieces):
            return True
        if subject and subject.id in changed | self._affected:
            return True
        return any(each.id in changed for each in self._read(hook.when, scope))


def _is_unseen(character: Character | None) -> bool:
    return character is not None and character.record.visibility != "FULL" and not character.has_player


def _is_secret_rule(frame: Frame) -> bool:
    """Whether a hook belongs to a secret thing, or runs for a character whose sheet players cannot see."""
    return _is_of_secret_thing(frame) or _is_unseen(frame.scope.get("self"))


def _is_of_secret_thing(frame: Frame) -> bool:
    thing = frame.scope.get("this")
    return isinstance(thing, Thing) and thing.secret


def _grounds(roll: Roll) -> tuple[int, int | None, tuple[str, ...]]:
    """What a roll's outcome is worked out from."""
    return roll.state.total, roll.state.difficulty, tuple(roll.state.against)
