"""Set an explorer's controls, and read its frame."""

from matplotlib.text import Text


def move(explorer, **values):
    """Set controls by name, and return the sentence that then reads the picture."""
    for name, value in values.items():
        explorer.controls[name].value = value
    return explorer.reading


def svg(explorer):
    """The moving layer, as the browser would get it."""
    return explorer.render_frame()["svg"]


def texts(explorer):
    """The labels that change with the controls."""
    return {artist.get_text() for artist in explorer.moving if isinstance(artist, Text)}
