"""The base model's own constructors, which must give what Pydantic's would."""

from pydantic import BaseModel

from tenplus_campaign.core.store import records
from tenplus_schemas.base import Model
from tenplus_schemas.play import Term
from tenplus_schemas.rules import MovesRequest, RulesetPin


def descendants(model):
    return [each for child in model.__subclasses__() for each in (child, *descendants(child))]


def state(model):
    return list(vars(model).items()), model.model_fields_set


def test_every_model_is_constructed_as_pydantic_would():
    models = descendants(Model)
    assert records.PlayRecord in models
    for model in models:
        required = {name: name for name, field in reversed(model.model_fields.items()) if field.is_required()}
        expected = BaseModel.model_construct.__func__(model, **required)
        assert state(model.model_construct(**required)) == state(expected), model
        assert not model.__private_attributes__, model


def test_two_constructed_models_share_no_default():
    one, other = (MovesRequest.model_construct(ruleset=RulesetPin(ref="x"), character_ids=[]) for _ in range(2))
    one.table.characters.append("Odo")
    one.caller.character_ids.append("Odo")
    assert other.table.characters == other.caller.character_ids == []


def test_replace_changes_only_the_copy():
    term = Term(label="Strength", value=2)
    assert state(term.replace(secret=True)) == state(term.model_copy(update={"secret": True}))
    assert state(term) == state(Term(label="Strength", value=2))
