import json

import pytest

from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.documents import read_files
from tenplus_schemas.errors import TenplusError
from tests.importers.foundry_files import item, said, saved

HELPERS = """
export default {a: 1};
export const STATS = ["hot", "cool"], SIZE = 2;
export function twice(n = SIZE) { return n * 2 }
export class Rules { static top = 9; static next() { return this.top + 1 } }
"""


def read(tmp_path, script, notes=None):
    (tmp_path / "helpers.js").write_text(HELPERS)
    (tmp_path / "again.js").write_text('export * from "./helpers.js"; export {twice as double} from "./helpers"')
    (tmp_path / "main.mjs").write_text(script, encoding="utf-8")
    return read_files([tmp_path], notes or Notes(), with_scripts=True)


def giving(code):
    return f"Hooks.once('pbtaSheetConfig', async () => {{ {code}; game.pbta.sheetConfig = {{actorTypes: {{it}}}} }})"


@pytest.mark.parametrize(
    ("code", "value"),
    [
        (r"const it = `a${1 + 1}\n` + 'b\u00e9\'' + '\ud83c\udfb2'", "a2\nbé'🎲"),
        ("const it = [first.a, all.SIZE, double(), Rules.next(), ...STATS]", [1, 2, 4, 10, "hot", "cool"]),
        ("const b = 2, k = 'c', it = {...first, b, [k]: -3, 4: true /* why */,}", {"a": 1, "b": 2, "c": -3, "4": True}),
        ("const {a, z = 5, ...r} = {a: 1, b: 2}, [, y] = STATS, it = [a, z, r, y]", [1, 5, {"b": 2}, "cool"]),
        (
            "const it = {}; for (const s of STATS) { if (s === 'hot') continue; it[s] = s.titleCase() }",
            {"cool": "Cool"},
        ),
        ("let it = ''; for (let i = 0; i < 9; i++) { if (i > 2) break; it += i }", "012"),
        ("const it = Array.from({length: 2}, (_, i) => i + 1).concat(new Array(1).fill(7))", [1, 2, 7]),
        ("const it = STATS.reduce((all, s, i) => ({...all, [s]: i}), {})", {"hot": 0, "cool": 1}),
        ("const it = foundry.utils.mergeObject({a: {b: 1}, c: 1}, {'a.d': 2, '-=c': null})", {"a": {"b": 1, "d": 2}}),
        ("const it = [first.no?.deeper ?? 1, 0 || 2, SIZE > 1 ? 3 : 4]", [1, 2, 3]),
        ("game.settings.register('m', 'k', {default: 6}); const it = await game.settings.get('m', 'k')", 6),
        ("let it; switch (game.i18n.lang) { case 'fr': it = 1; break; default: it = 2 }", 2),
        ("const it = later(); function later() { return game.i18n.localize('GAME.Stats.Hard.label') }", "Hard"),
    ],
)
def test_constants_are_folded_as_javascript_would(tmp_path, code, value):
    imports = 'import first, {STATS, SIZE} from "./helpers.js"; import * as all from "./helpers.js";'
    (sheet,) = read(tmp_path, f'{imports} import {{double, Rules}} from "./again.js"; {giving(code)}').sheets
    assert sheet.value["actorTypes"]["it"] == value


def test_what_only_foundry_knows_is_named_and_the_rest_is_read(tmp_path):
    notes = Notes()
    code = "const it = {a: 1,\n b: await fetchSize()}; if (game.modules.get('x').active) it.attributes = 1"
    assert read(tmp_path, giving(code), notes).sheets[0].value == {"actorTypes": {"it": {"a": 1}}}
    assert "`actorTypes.it.b` is `fetchSize()` in" in said(notes.listed, "left-out")
    assert "main.mjs, line 2" in said(notes.listed, "left-out")
    assert "game.modules" in said(notes.listed, "by-hand")


def test_a_script_does_nothing_to_the_machine(tmp_path):
    code = f"require('fs').writeFileSync({json.dumps(str(tmp_path / 'made'))}, ''); const it = [''.constructor, 1]"
    assert read(tmp_path, giving(code)).sheets[0].value == {"actorTypes": {"it": [None, 1]}}
    assert not (tmp_path / "made").exists()


def test_toml_in_the_systems_setting_is_read(tmp_path):
    script = "Hooks.on('ready', () => game.settings.set('pbta', 'sheetConfig', {tomlString: `minMod = ${-3}`}))"
    assert read(tmp_path, script).sheets[0].value == {"minMod": -3}


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("game.pbta.sheetConfig = await load()", "comes from `load\\(\\)`.*as TOML"),
        (giving("const it = 1")[:-20], "not valid JavaScript"),
        (giving("const it = Array(1e9).fill(0)"), "too much work"),
        (giving("let it = 'ab'; while (true) it += it"), "too much work"),
        (giving("const f = () => f(), it = f()"), "too much work"),
        (giving("const it = {}; it.it = it"), "nested"),
    ],
)
def test_a_sheet_that_cannot_be_read_says_why(tmp_path, script, cause):
    with pytest.raises(TenplusError, match=f"main.mjs.*{cause}"):
        read(tmp_path, script)


def test_a_sheet_given_as_a_file_takes_the_place_of_the_script(tmp_path):
    saved(tmp_path, {"actorTypes": {"it": 1}}, item("Rope", "equipment"))
    found = read(tmp_path, "game.pbta.sheetConfig = load()")
    assert ([each.value for each in found.sheets], found.unreadable) == ([{"actorTypes": {"it": 1}}], [])
