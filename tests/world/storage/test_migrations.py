"""The models and their migrations say the same."""

import pytest
from django.core.management import call_command


@pytest.mark.once
def test_no_model_is_missing_or_changed_without_a_migration(game_db):
    call_command("makemigrations", "hsr", "--check", "--dry-run")
