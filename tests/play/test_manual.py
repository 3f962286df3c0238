"""Every transcript in the README and the manual is true. One page: `-k hosting`."""

import pytest

from tests.play.harness import transcripts
from tests.play.harness.scratch import ROOT

TRANSCRIPTS = [
    pytest.param(steps, id=steps[0].place)
    for page in [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/**/*.md"))]
    for steps in transcripts.parse(page.read_text(), page.relative_to(ROOT))
]


@pytest.mark.parametrize("steps", TRANSCRIPTS)
def test_transcript(steps, realm):
    transcripts.play(steps, realm)
