"""Playing through the HTTP routes."""

import uuid

from harp_solitaire.messages import Message

from .wins import WINS

DEAL, WIN = WINS["harp"]


def ok(answer):
    assert answer.status_code == 200, answer.text
    return answer.json()


def refusal(answer):
    """The status and the code, once the answer is seen to have the form of every refusal."""
    body = answer.json()
    assert body.keys() - {"detail_message"} == {"detail", "code"}, body
    if "detail_message" in body:
        assert Message.from_json(body["detail_message"]) == body["detail"]
    assert ("retry-after" in answer.headers) == (answer.status_code in (429, 503))
    return answer.status_code, body["code"]


class Seat:
    """A client at one game. It follows the revision, as the page does."""

    def __init__(self, client, game=None, /, **order):
        self.client = client
        order = {"game": "harp", **({} if "pick" in order else {"deal": str(DEAL)}), **order}
        self.game = game or ok(client.post("/api/games", json=order))
        self.id, self.revision = self.game["id"], self.game["revision"]
        self.path = f"/api/games/{self.id}"

    def post(self, route, **body):
        body = {"revision": self.revision, "request_id": uuid.uuid4().hex, **body}
        answer = self.client.post(f"{self.path}/{route}", json=body)
        if answer.status_code == 200 and route in ("moves", "actions"):
            self.revision = answer.json()["revision"]
        return answer

    def play(self, *moves, **body):
        return ok(self.post("moves", moves=moves, **body))

    def act(self, *actions, **body):
        actions = [{"type": action} if isinstance(action, str) else action for action in actions]
        return ok(self.post("actions", actions=actions, **body))

    def read(self):
        return ok(self.client.get(self.path))
