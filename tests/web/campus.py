"""A hosted site and its people, in the tests' words."""

from datetime import UTC, datetime, timedelta

from argon2 import PasswordHasher

from judge.models.assignment import AssignmentSettings
from judge.store import passwords

PASSWORD = "correct horse battery"
DOUBLE = "/api/problems/double"


def cheapen_hashing(monkeypatch):
    cheap = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)
    monkeypatch.setattr(passwords, "HASHER", cheap)


def in_hours(hours):
    return datetime.now(UTC) + timedelta(hours=hours)


def submit(client, code, **more):
    return client.post(f"{DOUBLE}/submit", json={"code": code, **more})


def sign_in(client, name, password=PASSWORD, **more):
    return client.post("/api/session", json={"name": name, "password": password, **more})


def sign_up(client, name, password=PASSWORD, **more):
    return client.post("/api/account", json={"name": name, "password": password, **more})


def codes_of(client):
    return [each["code"] for each in client.get("/api/submissions").json()]


class Campus:
    def __init__(self, server, browser):
        self.server = server
        self.store = server.store
        self.browser = browser
        """Makes a client with no cookies."""

    def member(self, name, **details):
        self.store.accounts.create(name, passwords.hash_password(PASSWORD), **details)
        return self.signed_in(name)

    def signed_in(self, name):
        client = self.browser()
        assert sign_in(client, name).status_code == 200
        return client

    def instructor(self):
        return self.member("prof", is_instructor=True)

    def script_of(self, client):
        token = client.post("/api/account/tokens", json={"label": "script"}).json()["token"]
        script = self.browser()
        script.headers["authorization"] = f"Bearer {token}"
        return script

    def course_of(self, instructor, title="Course"):
        return instructor.post("/api/teaching/courses", json={"title": title}).json()["id"]

    def invite(self, instructor, course, **details):
        """The secret of a new place's link."""
        url = f"/api/teaching/courses/{course}"
        person = instructor.post(f"{url}/people", json=details).json()
        [link] = instructor.post(f"{url}/links", json={"people": [person["id"]]}).json()["links"]
        return link["url"].rpartition("/")[2]

    def enrol(self, instructor, course, name, **details):
        client, invitation = (
            self.member(name),
            self.invite(instructor, course, login=name, **details),
        )
        assert client.post("/api/courses/join", json={"invitation": invitation}).status_code == 200
        return client

    def assign(self, opens=-1, due=1, cap=None, title="Week 1", course=None, problem="double"):
        """Times are hours from now. By default it is for everyone with an account."""
        key = self.server.catalog.find(problem).key
        return self.store.assignments.create(
            AssignmentSettings(title, [key], in_hours(opens), in_hours(due), cap), course
        )
