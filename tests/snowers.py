"""Scripts that never draw, and bet until they are raised."""


class Snower:
    """Once raised, it folds."""

    opens, calls_down = True, False

    def act(self, view):
        if view.phase != "betting":
            return view.legal_moves[0]
        wagers = [it for it in view.history if it.action in ("bet", "raise") and (it.round or self.opens)]
        first = next((place for place, it in enumerate(wagers) if it.seat == view.seat), len(wagers))
        raised = any(it.seat != view.seat and it.action == "raise" for it in wagers[first:])
        if raised and view.to_call and not self.calls_down:
            return "fold"
        return view.legal_moves[1 if raised or not (view.round or self.opens) else -1]


class StubbornSnower(Snower):
    """Once raised, it checks and calls."""

    calls_down = True


class LimpingSnower(Snower):
    """Only calls before the first draw."""

    opens = False
