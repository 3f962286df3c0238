from django.apps import AppConfig


class HsrConfig(AppConfig):
    name = "evennia_hsr.world"
    label = "hsr"
    verbose_name = "Hero System"
    default_auto_field = "django.db.models.BigAutoField"
