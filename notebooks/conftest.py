"""nbval already skips PNG outputs, whose bytes differ between machines. So do a GIF's."""


def pytest_collectstart(collector):
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("image/gif",)
