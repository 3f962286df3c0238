try:
    from ..game.refusal import Refusal
except ImportError:

    class Refusal(Exception):
        def __init__(self, code: str, message: str) -> None:
            super().__init__(message)
            self.code, self.message = code, message
