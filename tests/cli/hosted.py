"""A real hosted site, and a relay in front of it that can misbehave."""

import json
import threading
from collections import defaultdict, deque
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

from judge.catalog.catalog import Catalog
from tests.store.samples import history_of
from tests.web.server import Server


class Site(Server):
    """It has one learner, who holds `token`."""

    def __init__(self, sandbox, pack, **settings):
        super().__init__(Catalog([str(pack)]), sandbox, hosted=True, **settings)
        self.start()
        self.account = self.store.accounts.create("learner", "no password")
        self.token = self.store.credentials.make_token(self.account, "terminal")

    def history(self):
        return history_of(self.store, self.account.id)


class Relay(BaseHTTPRequestHandler):
    """Passes requests on, unless a step is planned for the path's last part.

    A step takes a function that fetches the site's reply, and gives a reply, or None to hang up.
    """

    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        self.server.seen.append(self.path)

        def pass_on():
            headers = {k: v for k, v in self.headers.items() if k.lower() != "accept-encoding"}
            url = self.server.site + self.path
            return self.server.client.request(self.command, url, headers=headers, content=body)

        steps = self.server.plan[self.path.partition("?")[0].rpartition("/")[2]]
        reply = steps.popleft()(pass_on) if steps else pass_on()
        if reply is not None:
            self.send_response(reply.status_code)
            for name in ("content-type", "location", "retry-after"):
                if name in reply.headers:
                    self.send_header(name, reply.headers[name])
            self.end_headers()
            self.wfile.write(reply.content)

    do_POST = do_PUT = do_GET

    def log_message(self, *_):
        pass


@contextmanager
def relay_to(url):
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), Relay) as server,
        httpx.Client(trust_env=False, verify=False) as server.client,
    ):
        server.site, server.seen, server.plan = url, [], defaultdict(deque)
        server.url = f"http://127.0.0.1:{server.server_port}"
        thread = threading.Thread(target=server.serve_forever, args=(0.02,))
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()


def answer(status, **parts):
    return lambda _: httpx.Response(status, **parts)


def lose_the_reply(pass_on):
    pass_on()


def change(**fields):
    def step(pass_on):
        content = json.dumps(pass_on().json() | fields)
        return httpx.Response(200, content=content, headers={"content-type": "application/json"})

    return step
