"""The real app on a real port, in a thread, with the test's own database."""

import threading
from contextlib import ExitStack

from judge.desk import Desk
from judge.store.store import Store
from web.serve import create_server, listen
from web.settings import Settings
from web.site import Site


class Server:
    def __init__(self, catalog, sandbox, **settings):
        self.catalog = catalog
        self.port = 0
        self._sandbox = sandbox
        self._settings = Settings(**settings)
        self._running = ExitStack()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """After a stop, this comes back on the same port with the same data."""
        running = self._running
        listener = running.enter_context(listen("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.store = running.enter_context(Store())
        desk = running.enter_context(Desk(self.store, self.catalog, self._sandbox))
        server = create_server(Site(self._settings, self.catalog, self._sandbox, self.store, desk))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        running.callback(thread.join)
        running.callback(setattr, server, "should_exit", True)
        return self

    def stop(self):
        self._running.close()
