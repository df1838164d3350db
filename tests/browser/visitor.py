"""What a person does on the page, and what they can see on its canvas."""

import colorsys

from playwright.sync_api import expect

from gridproof.files.links import make_link

# The board's box: from the middle of the canvas outward, up to the margin's colour.
_BOARD_BOX = """(canvas) => {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const [x, y] = [width >> 1, height >> 1];
  const differs = (at) => [0, 1, 2].some((i) => Math.abs(data[4 * at + i] - data.at(i - 4)) > 2);
  const reach = (dx, dy) => {
    let steps = 0;
    while (differs((y + steps * dy) * width + x + steps * dx)) steps++;
    return steps - 1;
  };
  return [x - reach(-1, 0), y - reach(0, -1), x + reach(1, 0), y + reach(0, 1)]
    .map((v) => v / devicePixelRatio);
}"""
_PIXEL = """(canvas, [x, y]) =>
  [...canvas.getContext("2d")
    .getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data]"""
_HUES = {
    "red": 355,
    "orange": 29,
    "yellow": 46,
    "green": 147,
    "teal": 184,
    "blue": 217,
    "purple": 266,
}


def link(problem, **texts):
    return make_link("", problem, **texts)


def color_name(red, green, blue, _alpha=255):
    if max(red, green, blue) - min(red, green, blue) < 22:
        return "white" if red > 225 else "dark" if red < 110 else "grey"
    hue = 360 * colorsys.rgb_to_hsv(red, green, blue)[0]
    return min(_HUES, key=lambda name: min(abs(_HUES[name] - hue), 360 - abs(_HUES[name] - hue)))


class Visitor:
    def __init__(self, page):
        self.page = page
        self.board = page.locator("#board")
        self.messages = page.locator("#messages")

    def settle(self):
        self.page.wait_for_selector("body[data-state=ready], body[data-state=error]")
        return self.page.get_attribute("body", "data-state")

    def text(self, selector):
        return self.page.text_content(selector)

    @property
    def input(self):
        return self.page.input_value("#input")

    @property
    def output(self):
        self.settle()
        return self.text("#output")

    def type(self, text):
        self.page.fill("#input", text)
        return self.settle()

    def choose(self, problem):
        self.page.select_option("#problem", problem)
        self.settle()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.settle()

    def switch(self, layer, on=True):
        self.page.locator("#legend").get_by_label(layer).set_checked(on)
        self.settle()

    def open_file(self, data, name="input.txt"):
        self.page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": data})
        return self.settle()

    def go(self, fragment):
        """Paste a link into the open tab."""
        self.page.evaluate(
            """(hash) => new Promise((done) => {
              addEventListener("hashchange", () => done(), { once: true });
              location.hash = hash;
            })""",
            fragment,
        )
        return self.settle()

    def new_tab(self, fragment=""):
        """Another tab of the same profile."""
        tab = Visitor(self.page.context.new_page())
        tab.page.goto(self.page.url.partition("#")[0] + fragment)
        tab.settle()
        return tab

    def share(self):
        self.page.click("#share")
        expect(self.page.locator("#toast")).to_contain_text("Copied")
        return "#" + self.page.url.partition("#")[2]

    def downloaded(self, action):
        with self.page.expect_download() as download:
            action()
        return download.value.path().read_bytes()

    def check(self, button="#check"):
        self.page.click(button)
        return self.page.wait_for_selector("#verdict").get_attribute("data-verdict")

    def frame(self):
        self.page.evaluate(
            "new Promise((f) => requestAnimationFrame(() => requestAnimationFrame(f)))"
        )

    def picture(self):
        self.frame()
        return self.board.evaluate("(canvas) => canvas.toDataURL()")

    def board_box(self):
        self.frame()
        return self.board.evaluate(_BOARD_BOX)

    def spot(self, row, column):
        """Where a cell is on the canvas. Fractions reach its edges."""
        left, top, right, bottom = self.board_box()
        rows, columns = map(int, self.text("#size").split("×"))
        x = left + (column - 0.5) * (right - left) / columns
        return {"x": x, "y": top + (row - 0.5) * (bottom - top) / rows}

    def pixel_at(self, row, column):
        return tuple(self.board.evaluate(_PIXEL, list(self.spot(row, column).values())))

    def color_at(self, row, column):
        return color_name(*self.pixel_at(row, column))

    def click(self, row, column):
        self.board.click(position=self.spot(row, column))
        self.settle()

    def drag(self, *cells):
        frame, mouse = self.board.bounding_box(), self.page.mouse
        for index, spot in enumerate([self.spot(*cell) for cell in cells]):
            mouse.move(frame["x"] + spot["x"], frame["y"] + spot["y"], steps=4)
            if index == 0:
                mouse.down()
        mouse.up()
        self.settle()
