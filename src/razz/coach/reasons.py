"""One plain sentence of why."""

from razz.game import Action, View


def explain(view: View, action: Action, equity: float | None) -> str:  # noqa: ARG001
    assert view.low
    return f"You have {view.low.name}, so {view.legal.verb(action)}."
