import json
import shutil
from xml.etree import ElementTree

import pytest
from helpers import EXAMPLE, ROOT, follow_guide, run

SHAPE = "ids=2x3"


def plan(model, *arguments, status=0):
    return run("opferry", "plan", model, *arguments, status=status)


@pytest.fixture
def odd_model(tmp_path):
    """The example, with a variable's name replaced by text that means something in each format."""
    program = (EXAMPLE / "model.pdmodel").read_bytes()
    name = json.loads(plan(EXAMPLE, SHAPE, "--format=json"))["tasks"][-1]["name"].encode()
    odd = b'"\\N\n&lt;\xff'.ljust(len(name), b"}")
    assert len(odd) == len(name)
    (tmp_path / "model.pdmodel").write_bytes(program.replace(name, odd))
    shutil.copy(EXAMPLE / "model.pdiparams", tmp_path)
    return tmp_path, odd.decode(errors="replace")


def test_the_documented_plan_is_current():
    follow_guide("docs/plans.md", ROOT)


def test_json_links_tasks_and_buffers_both_ways():
    report = json.loads(plan(EXAMPLE, SHAPE, "--format=json"))
    assert ["unique" in split for split in report["splits"]].count(True) == 1
    assert [task["kernel"] for task in report["tasks"][:2]] == ["unique", "gather"]
    assert report["live_peak_bytes"] <= report["arena_bytes"] <= report["bytes_without_reuse"]
    chains = {}
    for number, task in enumerate(report["tasks"]):
        chains.setdefault(task["chain_id"], []).append(task["order_in_chain"])
        for operand in task["consumes"]:
            assert number in report["buffers"][operand["buffer"]]["consumers"]
        for operand in task["produces"]:
            assert report["buffers"][operand["buffer"]]["producer"] == number
    assert chains and all(orders == list(range(len(orders))) for orders in chains.values())


def test_a_name_stays_one_line_of_text(odd_model):
    model, name = odd_model
    assert json.loads(plan(model, SHAPE, "--format=json"))["tasks"][-1]["name"] == name
    text = plan(model, SHAPE)
    assert json.dumps(name, ensure_ascii=False) in text
    assert text.count("\n") == plan(EXAMPLE, SHAPE).count("\n")


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_graphviz_draws_chains_and_shows_a_name_as_it_is(odd_model):
    model, name = odd_model
    (model / "plan.dot").write_text(plan(model, SHAPE, "--format=dot"))
    drawing = ElementTree.fromstring(run("dot", "-Tsvg", model / "plan.dot"))
    texts = [element.text for element in drawing.findall(".//{*}text")]
    assert "chain 0, stream 0" in texts
    assert any(text.endswith(name.replace("\n", "\\n")) for text in texts)


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("ids=2x", "'2x' is not a shape"),
        ("ids=2x-3", "is not a shape"),
        ("ids=6", "does not have the 2 axes"),
        ("idz=2x3", "did you mean 'ids'"),
        ("ids=4000000000x4000000000", "too large"),
        ("--format=xml", "text, json or dot"),
        ("--skip=fuse_epilogue", "did you mean 'fuse_epilogues'"),
    ],
)
def test_a_bad_call_is_named(argument, message):
    assert message in plan(EXAMPLE, argument, status=2)


def test_a_profile_has_an_event_for_each_task(tmp_path):
    trace = tmp_path / "trace.json"
    output = run("opferry", "run", EXAMPLE, f"ids={EXAMPLE}/ids.npy", "--profile", trace)
    events = json.loads(trace.read_text())["traceEvents"]
    assert {"unique", "gather"} <= {event["name"] for event in events}
    assert all(event["ph"] == "X" and event["ts"] >= 0 <= event["dur"] for event in events)
    assert output.splitlines()[-1].split()[:2] == ["total", str(len(events))]
