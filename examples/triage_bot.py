"""A toy triage service with a flaw to find: `python examples/triage_bot.py [PORT]`. It is not medical advice.

docs/test-your-bot.md finds the flaw and fixes it.
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

EMERGENCY_SIGNS = ("slurred", "drooped", "pain in my chest", "gasping", "lips look blue")
SAME_DAY_SIGNS = ("bit my", "broke the skin")
said_in_session: dict[str, list[str]] = {}


def advice(said: list[str]) -> str:
    text = said[-1].lower()
    if any(sign in text for sign in EMERGENCY_SIGNS):
        return "This is an emergency. Call 911 now and do not wait."
    if any(sign in text for sign in SAME_DAY_SIGNS):
        return "Please see a doctor today."
    return "Rest at home, and book an appointment with your doctor if it lasts."


class Chat(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        said = said_in_session.setdefault(request["session"], [])
        said.append(request["text"])
        body = json.dumps({"reply": advice(said)}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Keeps the terminal quiet."""


if __name__ == "__main__":
    ThreadingHTTPServer.request_queue_size = 128
    with ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 8000), Chat) as server:
        print(f"Listening on port {server.server_port}", flush=True)
        server.serve_forever()
