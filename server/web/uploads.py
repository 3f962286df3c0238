"""A form field for a file of bounded size."""

from typing import Any

from django import forms

LARGEST = 5 * 2**20  # bytes; each reader has its own limits within this


class Upload(forms.FileField):
    def __init__(self, label: str, accept: str, **options: Any) -> None:
        super().__init__(label=label, widget=forms.FileInput({"accept": accept}), **options)

    def validate(self, value: Any) -> None:
        super().validate(value)
        if value.size > LARGEST:
            raise forms.ValidationError(
                f"That file is over the limit of {LARGEST >> 20} MB. If it holds a picture, "
                "save it again without."
            )
