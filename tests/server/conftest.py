import pytest
from evennia_hsr.server.launcher import main


@pytest.fixture
def refusal(monkeypatch, capsys):
    """Runs `hsr` in this process, expects it to fail, and returns what it said."""

    def run(*arguments, status=1):
        monkeypatch.setattr("sys.argv", ["hsr", *map(str, arguments)])
        monkeypatch.setattr("signal.signal", lambda *_: None)
        with pytest.raises(SystemExit) as ended:
            main()
        said = "".join(capsys.readouterr())
        assert ended.value.code == status, said
        assert "Traceback" not in said
        return said

    return run
