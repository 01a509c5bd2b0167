"""The real app on a real port, in a thread, with the test's own database."""

import threading
from contextlib import ExitStack

from judge.store.store import Store, database_url
from tests.databases import running_worker
from web.serve import create_server, listen, open_queue
from web.settings import SiteSettings
from web.site import Site


class Server:
    def __init__(self, catalog, sandbox, **settings):
        self.catalog = catalog
        self.port = 0
        self._sandbox = sandbox
        self._settings = SiteSettings(**settings)
        self._running = ExitStack()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self, port=None):
        """After a stop, this comes back on the same port with the same data."""
        running = self._running
        listener = running.enter_context(listen("127.0.0.1", port or self.port))
        self.port = listener.getsockname()[1]
        self.store = running.enter_context(Store())
        if database_url():
            running.enter_context(running_worker(self.store, self.catalog, self._sandbox))
        self.queue = queue = running.enter_context(
            open_queue(self.store, self.catalog, self._sandbox)
        )
        self.site = Site(self._settings, self.catalog, self._sandbox, self.store, queue)
        server = create_server(self.site)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        running.callback(thread.join)
        running.callback(setattr, server, "should_exit", True)
        return self

    def stop(self):
        self._running.close()
