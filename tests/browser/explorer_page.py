"""Operate an explorer on a page by mouse, touch and keyboard."""

from playwright.sync_api import expect

IMPORTS = """from course_lib import explorers
from course_lib.datasets import digit_images, eights, simulated
globals().update({name: getattr(explorers, name) for name in dir(explorers)})"""
DIGITS = "explore_threshold(*eights(), images=digit_images())"
_SIZES = "(labels) => labels.map((text) => text.getAttribute('font-size') * text.getScreenCTM().a)"


class ExplorerLocator:
    """One explorer, in a notebook or standing alone."""

    def __init__(self, element):
        self.element, self.page = element, element.page
        self.reading = element.get_by_role("status")
        self.picture = element.get_by_role("img")
        self.frame = element.locator(".course-layer[data-visible]")
        self.notice = element.locator(".course-notice")
        element.wait_for()

    def slider(self, name):
        return self.element.get_by_role("slider", name=name, exact=True)

    def box(self, name):
        return self.element.get_by_role("textbox", name=f"{name}, as a number")

    def type(self, name, text):
        self.box(name).click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(f"{text}\n")

    def settle(self):
        """Wait for the picture of the values that the controls have."""
        expect(self.reading).to_have_attribute("aria-busy", "false")

    def grip(self, number=0):
        """The middle of a grip, in pixels."""
        self.picture.scroll_into_view_if_needed()
        box = self.element.locator(".course-grip").nth(number).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, number, right=0, down=0, steps=8):
        x, y = self.grip(number)
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + right, y + down, steps=steps)
        self.page.mouse.up()

    def swipe(self, start, right=0, down=0):
        """Move a finger, through Chromium's own touch handling."""
        screen = self.page.context.new_cdp_session(self.page)
        for step in range(9):
            point = {"x": start[0] + right * step / 8, "y": start[1] + down * step / 8}
            kind = "touchMove" if step else "touchStart"
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        screen.detach()

    def smallest_label(self):
        """The height in pixels of the smallest moving label."""
        return min(self.frame.locator("text").evaluate_all(_SIZES))
