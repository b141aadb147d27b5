"""Reads what the window shows."""

from santa_maria_burgundy.ui.base.pieces import Group, Label


def lines(model):
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def score_rows(model):
    """Each row's name, with its points for each seat."""
    seats = range(1, model.columnCount())
    return {
        name: [int(model.index(row, column).data()) for column in seats]
        for row, name in enumerate(lines(model))
    }


def _drawn(user):
    return [shown for layer in user.table.scene._layers for shown in layer.shown]


def tags_on(user, key):
    """The price tags drawn over a spot, with each icon given by its name."""
    spot, scene = user.presenter.spots[key].rect, user.table.scene
    marks = [shown.piece for shown in _drawn(user) if shown not in scene.table.shown]
    return {
        " ".join(part if isinstance(part, str) else part.name for part in mark.look.parts)
        for mark in marks
        if isinstance(mark.look, Label) and abs(mark.rect.cx - spot.cx) < 1
        if spot.y < mark.rect.cy < spot.bottom
    }


def is_tidy(user):
    """Whether the scene holds just the position's pieces and marks, each at rest in its place."""
    drawn = _drawn(user)
    return len(user.table.scene.items()) == len(drawn) and all(
        shown.rect.distance(shown.piece.rect) < 0.01
        and abs(shown.item.opacity() - shown.piece.opacity) < 0.01
        for shown in drawn
    )


def badges(layer):
    """A plan's numbered marks, each with its number."""
    tops = [shown.piece for shown in layer.shown if shown.piece.opacity == 1]
    groups = [piece for piece in tops if isinstance(piece.look, Group)]
    return [(int(piece.look.pieces[-1].look.parts[0]), piece) for piece in groups]
