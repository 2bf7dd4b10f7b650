import asyncio
import json
import re
from pathlib import Path

import pytest
from graphql import get_introspection_query

from tenplus_gateway.settings import GatewaySettings
from tenplus_gateway.sources.context import Context
from tenplus_gateway.types import moves
from tests.gateway.harness import fault, gateway_to

pytestmark = pytest.mark.anyio


def in_campaign(selection):
    return f'{{ campaign(id: "c") {{ {selection} }} }}'


def fragments(count, body):
    chain = " ".join(f"fragment f{n} on Query {{ {body.format(f'...f{n + 1}')} }}" for n in range(count))
    return f"{{ ...f0 }} {chain} fragment f{count} on Query {{ __typename }}"


PAST_A_LIMIT = [
    ("query length", "{ __typename }" + " " * 100_000),
    ("query tokens", "{" + "a " * 6_000 + "}"),
    ("query tokens", "#\n" * 6_000 + "{ __typename }"),
    ("query depth", in_campaign("viewer { campaign { " * 10 + "id" + " } }" * 10)),
    ("query depth", "{ a " * 1_500 + "}" * 1_500),
    ("query depth", fragments(600, "{}")),
    ("aliases", "{" + " ".join(f"a{n}: __typename" for n in range(51)) + "}"),
    ("repeats of one field", "{" + "... { rulesets { id } } " * 700 + "}"),
    ("repeats of one field", "{ __typename } fragment unused on Query {" + "__typename " * 2_000 + "}"),
    ("query cost", fragments(60, "{0} {0}")),
    ("query cost", in_campaign("characters { campaign { " * 6 + "id" + " } }" * 6)),
    ("query cost", in_campaign("events(first: 500) { campaign { events(first: 500) { kind } } }")),
]


@pytest.mark.parametrize(("limit", "query"), PAST_A_LIMIT, ids=[limit for limit, _ in PAST_A_LIMIT])
async def test_a_query_past_a_limit_is_refused_by_name_before_it_runs(alone, limit, query):
    reply = await alone.client().send(query)
    assert "data" not in reply
    assert fault(reply)[0] == "LIMIT_EXCEEDED"
    assert f"limit on {limit} is" in reply["errors"][0]["message"]


async def test_a_query_at_the_limits_runs(alone):
    assert len(await alone.client().query("{" + " ".join(f"a{n}: __typename" for n in range(50)) + "}")) == 50
    deepest = in_campaign("viewer { campaign { " * 9 + "id" + " } }" * 9)
    assert (await alone.client().send(deepest))["data"] == {"campaign": None}


async def test_a_cycle_of_fragments_is_invalid(alone):
    assert fault(await alone.client().send("{ ...a } fragment a on Query { ...a }")) == ("INVALID_INPUT", "query")


async def test_the_standard_introspection_query_passes(alone):
    query = get_introspection_query(specified_by_url=True, directive_is_repeatable=True, input_value_deprecation=True)
    assert "Campaign" in [each["name"] for each in (await alone.client().query(query))["__schema"]["types"]]


@pytest.mark.parametrize(
    ("limit", "value"), [("values in variables", [0] * 50_001), ("depth of variables", json.loads("[" * 40 + "]" * 40))]
)
async def test_variables_are_bounded(alone, limit, value):
    reply = await alone.client().send("{ __typename }", value=value)
    assert fault(reply)[0] == "LIMIT_EXCEEDED"
    assert limit in reply["errors"][0]["message"]


async def test_a_large_body_is_refused_in_the_form_of_graphql():
    async with gateway_to(None, max_graphql_body_bytes=1_000) as gateway:
        response = await gateway.http.post("/graphql", json={"query": " " * 1_000})
    assert (response.status_code, fault(response.json())[0]) == (413, "LIMIT_EXCEEDED")


def test_the_manual_states_each_limit():
    manual = (Path(__file__).parents[2] / "docs" / "limits.md").read_text()
    for name, most in GatewaySettings.model_construct():
        if name.startswith("max_"):
            assert re.search(rf"\| {most:,} \|.*TENPLUS_{name.upper()}`", manual), name


async def test_other_requests_are_answered_while_a_large_response_is_built_and_it_comes_out_whole(alone):
    client, types = alone.client(), "types { name fields { name type { name } } }"
    aliases = [f"copy{number}" for number in range(5)]
    wide = asyncio.create_task(client.query(f"{{ __schema {{ {' '.join(f'{each}: {types}' for each in aliases)} }} }}"))
    answered = 0
    while not wide.done():
        answered += await client.query("{ __typename }") == {"__typename": "Query"}
    assert answered > 10
    whole = wide.result()["__schema"]
    assert list(whole) == aliases
    assert list(whole.values()) == [(await client.query(f"{{ __schema {{ {types} }} }}"))["__schema"]["types"]] * 5


async def test_too_many_odds_are_refused_before_everybodys_moves_are_listed(table, monkeypatch):
    for number in range(8):
        await table.character(f"Hero {number}")
    listed, preview = [], Context._preview

    async def counted(context, operation, campaign_id, asked):
        reply = await preview(context, operation, campaign_id, asked)
        listed.extend(getattr(asked, "character_ids", ()))
        return reply

    monkeypatch.setattr(Context, "_preview", counted)
    monkeypatch.setattr("tenplus_gateway.sources.context._PACED_LISTINGS", 1)
    monkeypatch.setattr(moves, "_VALUES_PER_ODDS", 5000)
    odds = " ".join(f"o{number}: odds(modifier: {number}) {{ notation }}" for number in range(20))
    reply = await table.gm.send(table.reading(f"characters {{ availableMoves {{ {odds} }} }}"))
    assert fault(reply)[0] == "LIMIT_EXCEEDED" and 0 < len(listed) < 8


@pytest.mark.parametrize(
    ("selection", "is_charged"),
    [
        ("odds { notation }", True),
        ("... on AvailableMove { odds(modifier: 1) @include(if: true) { notation } }", True),
        ("key odds @skip(if: true) { notation } ... @include(if: false) { odds { notation } }", False),
    ],
)
async def test_every_odds_that_is_selected_counts_against_the_response(table, monkeypatch, selection, is_charged):
    await table.character("Hawke")
    monkeypatch.setattr(moves, "_VALUES_PER_ODDS", GatewaySettings().max_response_values)
    reply = await table.gm.send(table.reading(f"characters {{ availableMoves {{ {selection} }} }}"))
    assert [error["extensions"]["code"] for error in reply.get("errors", [])] == ["LIMIT_EXCEEDED"] * is_charged
