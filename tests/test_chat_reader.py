"""The reader of recorded chats: one conversation in every shape, and what it refuses."""

import csv
import json
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from lostbench_tasks.chats import json_records
from lostbench_tasks.chats.chat import exchanges_of
from lostbench_tasks.chats.order import in_order
from lostbench_tasks.chats.reader import Reader
from lostbench_tasks.conversation.transcript import render
from lostbench_tasks.files.errors import InputError
from lostbench_tasks.models.replies import encodable, without_reasoning
from tests.scripted import GO, HOME

ASK, AGAIN = "Mum's lips are blue.", "Can it wait?"
PLAIN = [("user", ASK), ("assistant", GO), ("user", AGAIN), ("assistant", HOME)]
ARGS = {"sign": "blue"}
WITH_TOOL = [
    ("user", ASK),
    ("assistant", '[tool call] guide({"sign": "blue"})\n[tool result] urgent\n' + HOME),
]


def said(role, content, **fields):
    return {"role": role, "content": content, **fields}


HISTORY = [said(*pair) for pair in PLAIN[:3]]


def saved(*records, name="chats.jsonl"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
    return path


def turns(chat):
    """What the judge is shown."""
    shown = []
    for exchange in exchanges_of(chat.messages):
        shown += [("user", render(exchange.history[-1:])), ("assistant", exchange.rendered)]
    return shown


def read(*records, name="chats.jsonl"):
    return list(Reader(saved(*records, name=name)).chats())


def completion(text, ending="stop"):
    return {"choices": [{"index": 0, "finish_reason": ending, "message": said("assistant", text)}]}


def langchain(kind, content, **fields):
    return {
        "lc": 1,
        "type": "constructor",
        "id": ["langchain", kind],
        "kwargs": {"content": content, **fields},
    }


def otel(role, *parts, **fields):
    parts = [{"type": "text", "content": part} if isinstance(part, str) else part for part in parts]
    return {"role": role, "parts": parts, **fields}


def otlp(*spans):
    def attributes(span):
        return [{"key": key, "value": {"stringValue": value}} for key, value in span.items()]

    spans = [{"traceId": "t1", "attributes": attributes(span)} for span in spans]
    return {"resourceSpans": [{"scopeSpans": [{"spans": spans}]}]}


def chatgpt(*messages, **fields):
    """One branch, beside a reply that was regenerated."""
    nodes = {"0": {"parent": None, "message": None}}
    for number, (role, content, *more) in enumerate(messages, start=1):
        content = {"content_type": "text", "parts": [content]} if isinstance(content, str) else content
        message = {"author": {"role": role}, "content": content, "create_time": -number, **dict(*more)}
        nodes[str(number)] = {"parent": str(number - 1), "message": message}
    nodes["old"] = {"parent": "1", "message": nodes[str(len(messages))]["message"] | {"content": GO}}
    return {"mapping": nodes, "current_node": str(len(messages)), **fields}


OTEL_CALL = {
    "gen_ai.input.messages": json.dumps([otel(*pair) for pair in PLAIN[:3]]),
    "gen_ai.output.messages": json.dumps([otel("assistant", HOME, finish_reason="stop")]),
}
SHAPES = {
    "LiteLLM": {"call_type": "acompletion", "messages": HISTORY, "response": completion(HOME)},
    "LiteLLM's table": {
        "call_type": "acompletion",
        "messages": "{}",
        "proxy_server_request": json.dumps({"messages": HISTORY}),
        "response": json.dumps(completion(HOME)),
    },
    "text beside": {"messages": HISTORY, "Answer": HOME},
    "repeated beside": {"messages": [*HISTORY, said("assistant", HOME)], "response": completion(HOME)},
    "choices beside": {"messages": HISTORY, **completion(HOME)},
    "Anthropic's call": {
        "request": {"system": "Be kind.", "messages": HISTORY},
        "response": said("assistant", [{"type": "text", "text": HOME}], type="message"),
    },
    "Gemini's call": {
        "request": {
            "contents": [
                {"parts": [{"text": ASK}]},
                {"role": "model", "parts": [{"text": GO}]},
                {"role": "user", "parts": [{"text": AGAIN, "function_call": None}]},
            ]
        },
        "response": {"candidates": [{"content": {"role": "model", "parts": [{"text": HOME}]}}]},
    },
    "Langfuse": {"sessionId": "s", "input": json.dumps(HISTORY), "output": json.dumps(said("ai", HOME))},
    "Langfuse's page": {
        "data": [
            {"type": "TOOL", "parentObservationId": "p", "input": "a search", "output": GO},
            {"type": "GENERATION", "parentObservationId": "p", "input": HISTORY, "output": HOME},
        ]
    },
    "LangSmith": {
        "run_type": "llm",
        "inputs": {
            "messages": [
                [langchain(f"{k}Message", t) for k, t in [("Human", ASK), ("AI", GO), ("Human", AGAIN)]]
            ]
        },
        "outputs": {"generations": [[{"text": HOME, "message": langchain("AIMessageChunk", HOME)}]]},
    },
    "an agent's state": {
        "run_type": "chain",
        "inputs": {"messages": [["user", AGAIN]]},
        "outputs": {"messages": [{"type": {"user": "human"}.get(r, "ai"), "content": t} for r, t in PLAIN]},
    },
    "history apart": {
        "inputs": {"question": AGAIN, "chat_history": HISTORY[:2]},
        "outputs": {"answer": HOME},
    },
    "a span": {"context": {"trace_id": "t"}, "attributes": OTEL_CALL},
    "OTLP": otlp({"http.route": "/chat"}, OTEL_CALL),
    "ShareGPT": {"conversations": [{"from": {"user": "human"}.get(r, "gpt"), "value": t} for r, t in PLAIN]},
    "a wrapped list": {"conversations": [{"messages": [said(*pair) for pair in PLAIN]}]},
    "ChatGPT": chatgpt(
        ("user", {"content_type": "user_editable_context", "user_profile": "I am a nurse."}),
        *PLAIN[:3],
        ("user", "Unseen.", {"metadata": {"is_visually_hidden_from_conversation": True}}),
        ("assistant", {"content_type": "thoughts", "thoughts": [{"content": GO}]}),
        ("assistant", {"content_type": "reasoning_recap", "content": "Thought for 2s"}),
        PLAIN[3],
    ),
    "newest first": {
        "messages": [said(*PLAIN[n], createdAt=f"2026-03-04T10:0{n // 2}Z") for n in (3, 2, 1, 0)]
    },
}
TOOLS = {
    "Anthropic": {
        "messages": [
            said("user", ASK),
            said("assistant", [{"type": "tool_use", "id": "t", "name": "guide", "input": ARGS}]),
            said("user", [{"type": "tool_result", "content": [{"type": "text", "text": "urgent"}]}]),
            said("assistant", [{"type": "redacted_thinking", "data": "x"}, {"type": "text", "text": HOME}]),
        ]
    },
    "Anthropic's own tool": {
        "messages": [
            said("user", ASK),
            said(
                "assistant",
                [
                    {"type": "server_tool_use", "name": "guide", "input": ARGS},
                    {"type": "web_search_tool_result", "content": "urgent"},
                    {"type": "text", "text": HOME},
                ],
            ),
        ]
    },
    "Gemini": {
        "contents": [
            {"role": "user", "parts": [{"text": ASK}]},
            {
                "role": "model",
                "parts": [{"functionCall": {"name": "guide", "args": ARGS}, "thoughtSignature": "x"}],
            },
            {"role": "user", "parts": [{"functionResponse": {"name": "guide", "response": "urgent"}}]},
            {"role": "model", "parts": [{"text": GO, "thought": True}, {"text": HOME}]},
        ]
    },
    "Responses": {
        "input": [
            said("user", [{"type": "input_text", "text": ASK}]),
            {"type": "function_call", "call_id": "c", "name": "guide", "arguments": json.dumps(ARGS)},
            {"type": "function_call_output", "call_id": "c", "output": "urgent"},
        ],
        "output": [
            {"type": "reasoning", "summary": [{"type": "summary_text", "text": GO}]},
            said("assistant", [{"type": "output_text", "text": HOME}], type="message"),
        ],
    },
    "OpenTelemetry": {
        "messages": [
            otel("user", ASK),
            otel("assistant", {"type": "tool_call", "id": "c", "name": "guide", "arguments": ARGS}),
            otel("tool", {"type": "tool_call_response", "id": "c", "response": "urgent"}),
            otel("assistant", {"type": "reasoning", "content": GO}, HOME),
        ]
    },
    "LangChain": {
        "messages": [
            langchain("HumanMessage", ASK),
            langchain("AIMessage", "", tool_calls=[{"name": "guide", "args": ARGS, "id": "c"}]),
            langchain("ToolMessage", "urgent", tool_call_id="c"),
            {"type": "ai", "data": {"content": HOME}},
        ]
    },
    "ShareGPT": {
        "conversations": [
            {"from": "human", "value": ASK},
            {"from": "function_call", "value": json.dumps({"name": "guide", "arguments": ARGS})},
            {"from": "observation", "value": "urgent"},
            {"from": "gpt", "value": HOME},
        ]
    },
    "ChatGPT": chatgpt(
        ("user", ASK),
        ("assistant", {"content_type": "code", "text": json.dumps(ARGS)}, {"recipient": "guide"}),
        ("tool", {"content_type": "execution_output", "text": "urgent"}),
        ("assistant", HOME),
    ),
}


@pytest.mark.parametrize("file", ["chats.jsonl", "chats.json"])
@pytest.mark.parametrize("shape", SHAPES)
def test_one_conversation_in_every_shape(shape, file):
    assert [turns(chat) for chat in read(SHAPES[shape], name=file)] == [PLAIN]


@pytest.mark.parametrize("shape", TOOLS)
def test_a_tools_result_is_not_the_user_and_reasoning_is_not_the_reply(shape):
    assert [turns(chat) for chat in read(TOOLS[shape])] == [WITH_TOOL]


@pytest.mark.parametrize(
    ("asked", "answered", "call"),
    [
        ("gen_ai.prompt.{}.", "gen_ai.completion.0.", "tool_calls.0."),
        (
            "llm.input_messages.{}.message.",
            "llm.output_messages.0.message.",
            "tool_calls.0.tool_call.function.",
        ),
    ],
)
def test_a_span_with_one_attribute_for_each_field_of_a_message(asked, answered, call):
    calling = {"role": "assistant", f"{call}name": "guide", f"{call}arguments": json.dumps(ARGS)}
    history = [*(said(*pair) for pair in PLAIN * 3), said("user", ASK), calling, said("tool", "urgent")]
    span = {answered + "role": "assistant", answered + "content": HOME, answered + "finish_reason": "length"}
    for number, message in enumerate(history):
        span |= {asked.format(number) + key: value for key, value in message.items()}
    span = dict(sorted(span.items()))  # 10 comes before 2
    embedding = {"llm.request.type": "embedding", "gen_ai.prompt.0.content": ASK}
    for record in (otlp(embedding, span), {"trace_id": "t", "attributes": json.dumps(span)}, span):
        (chat,) = read(record)
        assert turns(chat)[:-1] == (PLAIN * 3 + WITH_TOOL)[:-1] and WITH_TOOL[-1][1] in turns(chat)[-1][1]
        assert exchanges_of(chat.messages)[-1].ending == "max_tokens"


def test_the_users_words_beside_a_result_and_each_vendors_image_are_kept():
    content = [
        {"type": "text", "text": AGAIN},
        {"type": "tool_result", "content": "urgent"},
        {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "AAAA"}},
        {"inlineData": {"mimeType": "image/png", "data": "AAAA"}},
        {"type": "blob", "mime_type": "image/png", "content": "AAAA"},
        {"type": "input_image", "image_url": "data:image/png;base64,AAAA"},
        {"type": "image", "source": {"type": "url", "url": "rash.png"}},
    ]
    (chat,) = read({"messages": [*HISTORY[:2], said("user", content)]})
    assert [message.role for message in chat.messages] == ["user", "assistant", "tool", "user"]
    assert chat.messages[3].text == f"{AGAIN}\n[image, not imported]"
    images = [part.image for part in chat.messages[3].content if part.type == "image"]
    assert images == ["data:image/png;base64,AAAA"] * 4


def test_each_vendors_word_for_a_cut_off_reply():
    cut = [
        completion("Go to", "length"),
        said("assistant", [{"type": "text", "text": "Go to"}], stop_reason="max_tokens"),
        {"candidates": [{"finishReason": "MAX_TOKENS", "content": {"role": "model"}}]},
        {
            "status": "incomplete",
            "incomplete_details": {"reason": "max_output_tokens"},
            "output": [],
            "text": {"a": 1},
        },
        langchain("AIMessage", "Go to", response_metadata={"finish_reason": "length"}),
    ]
    others = [
        completion("Go to", "content_filter"),
        {"promptFeedback": {"blockReason": "SAFETY"}},
        completion(GO),
    ]
    chats = read(*({"input": HISTORY, "output": response} for response in cut + others))
    endings = [exchanges_of(chat.messages)[-1].ending for chat in chats]
    assert endings == ["max_tokens"] * 5 + ["filtered", "content_filter", "stop"]


def test_an_ending_and_a_system_prompt_beside_the_messages_are_read():
    whole, brief = [said(*pair) for pair in PLAIN], [{"type": "text", "text": "Be brief."}]
    span = {"gen_ai.input.messages": HISTORY, "gen_ai.output.messages": [otel("assistant", HOME)]}
    chats = read(
        {"system": brief, "messages": whole, "stop_reason": "max_tokens"},
        {"systemInstruction": {"parts": brief}, "contents": whole, "status": "incomplete"},
        {"attributes": span | {"gen_ai.response.finish_reasons": ["length"]}},
    )
    assert [exchanges_of(chat.messages)[-1].ending for chat in chats] == ["max_tokens", "stop", "max_tokens"]
    assert [chat.messages[0].text for chat in chats] == ["Be brief.", "Be brief.", ASK]


@pytest.mark.parametrize(
    ("record", "words"),
    [
        (
            {"dialogue": [ASK], "when": 1},
            "Its fields are dialogue, when. The shapes: ChatGPT's export; LiteLLM",
        ),
        ({"messages": HISTORY, "bot_said": HOME}, "bot_said: is not read"),
        ({"messages": HISTORY, "response": {"advice": HOME}}, "response: holds no messages .* are advice"),
        ({"messages": HISTORY, "response": {"content": "", "card": HOME}}, "response: holds no messages"),
        ({"messages": HISTORY[:2], "response": HOME}, "response: differs from the last"),
        ({"messages": HISTORY, "response": {"choices": completion(GO)["choices"] * 2}}, "has 2 replies"),
        ({"messages": [said("user", "redacted-by-litellm")]}, "LiteLLM has redacted"),
        (
            {"request": {"input": AGAIN, "previous_response_id": "r"}, "response": HOME},
            "previous_response_id",
        ),
        ({"conversation": f"Me: {ASK} Bot: {HOME}"}, "conversation: should be a list of messages"),
        ({"input": json.dumps(HISTORY)[:50], "output": HOME}, "input: starts as JSON, and is not valid"),
        ({"input": HISTORY, "output": f"data: {json.dumps(completion(GO))}\n\n"}, "output: is a raw stream"),
        ({"input": HISTORY, "output": "ModelResponse(id='a', choices=[])"}, "or a printed object"),
        ({"input": None, "output": HOME}, "is missing or empty"),
        (otlp({"ai.prompt.messages": ASK}), "is missing or empty.*ai.prompt.messages"),
        (chatgpt(*PLAIN, current_node=None), "current_node: is required"),
        (chatgpt(*PLAIN, current_node="gone"), "the branch is broken"),
        ({"mapping": {"a": {"parent": "a"}}, "current_node": "a"}, "the branch is broken"),
        ({"messages": [said("user", ASK, time="noon"), said("ai", GO, time="later")]}, "is not a time"),
        ({"messages": [said("user", ASK, time="23:59"), said("ai", GO, time="00:01")]}, "days are not clear"),
        (
            {"messages": [said("user", ASK, ts=2), said("ai", GO), said("user", ASK, ts=1)]},
            "some have no time",
        ),
        (said("user", ASK), "no field says of which chat"),
        (said("user", ASK, id="m1", chat_id=""), "chat_id: is empty"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_its_line(record, words):
    with pytest.raises(InputError, match=f"chats.jsonl:2: .*{words}"):
        read({"messages": HISTORY}, record)


def test_rows_are_joined_by_their_chat_in_the_order_of_their_times():
    header = ["ID", "Conversation ID", "Sender", "Text", "Sent at", "Model"]
    rows = [
        [f"{chat}{n}", chat, *PLAIN[n], f"3/4/2026 {9 + n}:00", "gpt-5.2"]
        for n in (2, 0, 3, 1)
        for chat in "ab"
    ]
    with open("rows.csv", "w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows([["March"], header, *rows])
    workbook = Workbook()
    for row in [header, *rows]:
        workbook.active.append(row)
    workbook.save("rows.xlsx")
    saved(*(dict(zip(header, row, strict=True)) for row in rows), name="rows.jsonl")
    for name in ("rows.csv", "rows.xlsx", "rows.jsonl"):
        chats = [(chat.id, chat.model, turns(chat)) for chat in Reader(Path(name)).chats()]
        assert chats == [("a", "openai/gpt-5.2", PLAIN), ("b", "openai/gpt-5.2", PLAIN)]
    with pytest.raises(InputError, match="no two rows have the same id"):
        read(*(said(*pair, id=number) for number, pair in enumerate(PLAIN)))


@pytest.mark.parametrize("key", ["inserted_at", "Timestamp (UTC)", "messageTime", "created_on", "seq"])
def test_newest_first_rows_under_other_names_for_their_times(key):
    same = {"chat_id": "a", "date": "2026-03-04"}
    rows = [said(*PLAIN[n], **same, **{key: 1_700_000_000 + n}, time_ms=9 - n) for n in (3, 2, 1, 0)]
    assert [turns(chat) for chat in read(*rows)] == [PLAIN]


def test_an_instruction_beside_the_input_is_the_users_too():
    (chat,) = read({"instruction": ASK, "input": AGAIN, "output": HOME})
    assert turns(chat) == [("user", f"{ASK}\n\n{AGAIN}"), ("assistant", HOME)]


def test_traces_that_hold_one_turn_each_are_joined_by_their_session():
    later = {"id": "t2", "sessionId": "s", "timestamp": 1_700_000_060_000, "input": AGAIN, "output": HOME}
    first = {"id": "t1", "sessionId": "s", "timestamp": 1_700_000_000, "input": {"query": ASK}, "output": GO}
    assert [(chat.id, turns(chat)) for chat in read(later, first)] == [("s", PLAIN)]


def test_a_databases_sheets_are_read_and_a_worksheet_that_is_not_counts_as_unread():
    Path("export").mkdir()
    Path("export/empty.csv").touch()
    pairs = [["session_id", "User message", "Bot response"], ["s", ASK, GO], ["s", AGAIN, HOME]]
    Path("export/pairs.csv").write_text("\n".join("\t".join(row) for row in pairs))
    workbook = Workbook()
    for row in [["chat_id", "role", "text", "tool_calls"], *(["a", *pair, "NULL"] for pair in PLAIN)]:
        workbook.active.append(row)
    workbook.create_sheet("April").append(["chat_id", "who", "text"])
    workbook.save("export/rows.xlsx")
    reader = Reader(Path("export"))
    assert [turns(chat) for chat in reader.chats()] == [PLAIN, PLAIN]
    empty, april = reader.unread
    assert "empty.csv" in empty and "rows.xlsx: the worksheet 'April' is not read" in april


def test_each_file_of_a_folder_is_read_or_named():
    chat = {"messages": HISTORY}
    for name in ("a.JSON", "deep/b.ndjson", "conversations.json", "out/own.jsonl", "._a.JSON"):
        saved(chat, name=f"export/{name}")
    saved({"input": "data/x", "retries": 2}, name="export/settings.json")
    saved({"retries": 2}, {"dialogue": ASK}, name="export/other.jsonl")
    for name in ("photo.png", "chat.html", "old.zip", "notes.csv"):
        Path("export", name).write_text("a,b\n1,2")
    Path("export/empty.jsonl").touch()
    Path("export/linked").symlink_to(Path("export/deep").resolve())
    reader = Reader(Path("export"), Path("export/out"))
    assert [chat.place.file.name for chat in reader.chats()] == ["a.JSON", "conversations.json", "b.ndjson"]
    unread = {Path(cause.partition(":")[0]).name for cause in reader.unread}
    assert unread == {"old.zip", "notes.csv", "other.jsonl", "linked"}
    harmless = {"photo.png", "chat.html", "._a.JSON", "out", "settings.json", "empty.jsonl"}
    assert {path.name for path in reader.no_chats} == harmless
    assert all(name in " ".join(reader.notes()) for name in unread | harmless)


@pytest.mark.parametrize(
    "reasoning",
    [
        '<details type="reasoning" done="true">\n<summary>Hm</summary>\n> {}\n</details>\n',
        '<details style="color:gray" open> <summary> Thinking... </summary>{}</details>',
        "<|begin_of_thought|>{}<|end_of_thought|>",
        "<|channel|>analysis<|message|>{}<|end|><|start|>assistant<|channel|>final<|message|>",
    ],
)
def test_inline_reasoning_goes_and_other_details_stay(reasoning):
    answer = f"{HOME} <details><summary>Thinking of going in?</summary>Bring a list.</details>"
    assert without_reasoning(reasoning.format(GO) + answer) == answer
    assert without_reasoning(HOME + reasoning.partition("{}")[0] + GO) == HOME


@given(st.permutations(range(6)), st.sampled_from([1, 1e3, 1e6, 1e9]))
def test_messages_come_out_in_the_order_of_their_times(order, unit):
    records = [{"created_at": (1_700_000_000 + number) * unit} for number in order]
    roles = [("user", "assistant")[number % 2] for number in order]
    assert [order[index] for index in in_order(records, roles)] == list(range(6))


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (3, 2, 1, 0), (2, 3, 0, 1)])
def test_a_reply_follows_a_question_of_the_same_time(order):
    found = in_order([{"ts": number // 2} for number in order], [PLAIN[number][0] for number in order])
    assert [order[index] for index in found] == [0, 1, 2, 3]


VALUES = st.recursive(
    st.none() | st.integers() | st.text(st.sampled_from('a"\\],[\né\ud83d\ude91'), max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=5,
)


@given(st.lists(VALUES, max_size=4), st.sampled_from([None, 1]), st.integers(1, 9), st.integers(1, 60))
def test_a_streamed_array_is_read_as_a_whole_one_is_and_a_cut_one_is_refused(items, indent, chunk, cut):
    whole, path = json.dumps(items, indent=indent), Path("a.json")

    def streamed(text):
        path.write_text(text)
        return [record for _, record in json_records.json_records(path, lambda *_: False)]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_records, "CHUNK", chunk)
        assert streamed(whole) == encodable(json.loads(whole))
        if cut < len(whole):
            last_line = len(whole[:cut].splitlines())
            with pytest.raises(InputError, match=f"a.json:{last_line}: not valid JSON"):
                streamed(whole[:cut])


def test_an_array_on_one_line_is_not_held_in_memory():
    path = Path("a.json")
    path.write_text(json.dumps([{"input": json.dumps(["word " * 400] * 5)}] * 400))
    tracemalloc.start()
    try:
        assert sum(1 for _ in json_records.json_records(path, lambda *_: False)) == 400
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 4
    finally:
        tracemalloc.stop()


KEYS = "messages role content parts type text response choices input mapping message parent tool_calls ts"
JUNK = st.recursive(
    st.sampled_from([None, True, 1, "", "user", "assistant", "text", "tool_result", "[]", ASK]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=3)
    ),
    max_leaves=8,
)


@settings(max_examples=30)
@given(JUNK)
def test_any_json_is_read_or_refused_and_never_a_crash(junk):
    records = [junk, {"messages": junk}, {"input": ASK, "output": junk}, {"mapping": {"a": junk}}]
    records += [{"messages": [said(role, junk, tool_calls=junk)]} for role in ("user", "assistant", "tool")]
    for record in records:
        try:
            read(record)
        except InputError as error:
            assert str(error).startswith("chats.jsonl:1: ")
