from typing import Any, ClassVar

from django.db import models

OBJECT = "objects.ObjectDB"
ACCOUNT = "accounts.AccountDB"


class Row(models.Model):
    """Declares what Django adds at run time, for the type checker."""

    objects: ClassVar[Any]
    id: int

    class Meta:
        abstract = True
