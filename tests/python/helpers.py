import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path

ROOT = Path(__file__).parents[2]
BUILD = Path(os.environ.get("OPFERRY_BUILD", ROOT / "build" / "dev"))
SITE = BUILD / "site"
SHARED_MODELS = ROOT.parent / "shared" / "models"
EXAMPLE = ROOT / "examples" / "embedding_lookup"
CASES = ROOT / "tests" / "compat" / "cases"


def run(*command, status=0, env=None, cwd=None):
    """Gives what the command printed, on both streams."""
    result = subprocess.run(
        list(map(str, command)),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={**os.environ, **(env or {})},
        cwd=cwd,
        timeout=3000,
    )
    output = result.stdout.decode(errors="replace")
    assert result.returncode == status, output[-5000:]
    return output


def run_python(code, *arguments, python=sys.executable, **options):
    """For what changes the whole process, such as loading a plug-in."""
    return run(python, "-c", textwrap.dedent(code), *arguments, **options)


def code_blocks(page):
    """A page's fenced blocks, as (language, file name or '', text)."""
    pattern = r"^```(\w+)(?: title=(\S+))?\n(.*?)^```"
    return re.findall(pattern, (ROOT / page).read_text(), re.MULTILINE | re.DOTALL)


def follow_guide(page, folder, **env):
    """Does as the page says: saves its titled blocks, and runs its shell blocks.

    Each line of a `text` block must be in the output of the shell block before it.
    """
    output = ""
    for language, name, text in code_blocks(page):
        if name:
            (folder / name).write_text(text)
        elif language == "sh":
            status = re.search(r"# Exit status (\d)", text)
            status = int(status[1]) if status else 0
            output = run("bash", "-ec", text, cwd=folder, env=env, status=status)
        elif language == "text":
            for line in text.splitlines():
                assert line in output
