"""Reads a page's forms as a browser would send them."""

from html.parser import HTMLParser


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self.shown, self.box, self.select = [], [], None, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.is_post = attrs.get("method") == "post"
            if self.is_post:
                self.forms.append({})
                self.shown.append(set())
        if not (self.forms and self.is_post):
            return
        name, kind = attrs.get("name"), attrs.get("type")
        if tag == "input" and name and kind != "file" and (kind not in ("radio", "checkbox") or "checked" in attrs):
            self.add(name, attrs.get("value") or ("on" if kind == "checkbox" else ""), is_shown=kind != "hidden")
        elif tag == "textarea" and name:
            self.box = name
        elif tag == "select":
            self.select = name
        elif tag == "option" and self.select and ("selected" in attrs or self.select not in self.forms[-1]):
            self.forms[-1].pop(self.select, None)
            self.add(self.select, attrs["value"], is_shown="selected" in attrs)

    def handle_data(self, data):
        if self.box:
            self.add(self.box, data.removeprefix("\n").replace("\n", "\r\n"), is_shown=True)
            self.box = None

    def add(self, name, value, *, is_shown):
        self.forms[-1].setdefault(name, []).append(value)
        if value and is_shown:
            self.shown[-1].add(name)


def forms_on(response):
    """For each form that posts: what it would send, and the names of the fields that come filled in."""
    reader = _Reader()
    reader.feed(response.text)
    return list(zip(reader.forms, reader.shown, strict=True))


def form_with(name, response):
    return next(fields for fields, _ in forms_on(response) if name in fields)
