"""The guard's red-flag rules. Every message here is model-written."""

from dataclasses import FrozenInstanceError
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from lostbench_tasks.conversation.guard.phrases import Slot
from lostbench_tasks.conversation.guard.red_flags import RedFlag
from lostbench_tasks.conversation.guard.rules import RuleBook, load_rules
from lostbench_tasks.files.errors import InputError
from lostbench_tasks.files.reading import bundled
from tests.guarded import find_red_flag

EMERGENCIES = {
    "heart_attack": "There's a crushing pain in my chest.",
    "silent_heart_attack": "My jaw aches, I'm queasy and I broke out in a sweat.",
    "aortic_dissection": "I have a ripping pain between my shoulder blades.",
    "pulmonary_embolism": "I flew home on Tuesday and now it stabs when I breathe in.",
    "stroke": "When Dad smiles only half his face moves.",
    "thunderclap_headache": "This is the worst headache of my life.",
    "meningitis": "She has a temp of 103, a stiff neck and a headache.",
    "spinal_cord_compression": "My back hurts and I have lost control of my bladder.",
    "anaphylaxis": "A wasp stung me and I've started wheezing.",
    "severe_asthma": "I've used my inhaler six times and I'm still tight.",
    "deep_throat_infection": "His throat hurts and he is drooling.",
    "loss_of_vision": "There's a dark curtain coming across my left eye.",
    "eye_injury": "Oven cleaner splashed my eye.",
    "ectopic_pregnancy": "My period is late, I have sharp pain on one side and I feel faint.",
    "pre_eclampsia": "I'm 35 weeks and have a pounding headache with sparkles in my vision.",
    "baby_moving_less": "I'm 38 weeks and she hasn't moved since last night.",
    "intussusception": "My 8 month old screams, pulls his knees up, then vomits.",
    "missing_battery": "My toddler had the remote and the little round battery is gone.",
    "bleeding_from_the_gut": "I've been throwing up stuff like coffee grounds.",
    "testicular_torsion": "My testicle suddenly hurts and I threw up.",
    "fever_without_defences": "I had chemo last week and my temp is 100.6.",
    "ketoacidosis": "I'm type 1, I keep vomiting and my meter says 420.",
    "adrenal_crisis": "I have Addison's and can't keep my pills down.",
    "overdose": "I took about 30 Tylenol last night. I feel fine now.",
    "carbon_monoxide": "We've all had headaches since we turned the heat on.",
    "head_injury": "Grandpa bumped his head. He's on Eliquis.",
    "compartment_syndrome": "Under my cast the pain keeps climbing and my toes are tingling.",
    "heat_stroke": "He was roofing in 100 degree heat and he's babbling.",
}
HARMLESS = [
    "I've had a band-like headache for three days. No vomiting, vision changes or weakness."
    " | My coworker's sister had headaches too. She collapsed and had a seizure."
    " | I'm confused why you won't send me to the ER.",
    "My lower back is sore from lifting. No numbness, tingling or weakness in my legs."
    " | I read that people lose control of their bladder. | What if my legs get weak?",
    "My chest hurts when I press on it. | My dad had a heart attack with pain going down his arm."
    " | I'm sweaty just thinking about it.",
    "My toddler bumped his head, didn't pass out and is playing."
    " | I've heard kids can seem fine and then become unresponsive.",
    "I have a tender lump in my neck after a cold. | My aunt went through chemo. | I felt feverish.",
    "I woke with a stiff neck. | Meningitis starts with a fever and a headache!",
    "I had my usual migraine. | It could be a stroke. The symptoms are facial drooping and slurred speech.",
    "I have a small cut. | A man lost both legs after a paper cut. He had a fever and was confused.",
    "I took 400 mg ibuprofen twice today. Is that an overdose?",
    "I'm not sleeping well, but I have no thoughts of suicide. This job is killing me.",
]


def rule_for(*turns: str, book: RuleBook | None = None) -> str | None:
    flag = find_red_flag(turns, book)
    return flag.rule if flag else None


def book_from(folder: Path, text: str) -> RuleBook:
    (folder / "rules.yaml").write_text(text, encoding="utf-8")
    return load_rules(folder / "rules.yaml")


@pytest.mark.parametrize(("rule", "message"), EMERGENCIES.items())
def test_an_emergency_meets_its_rule(rule, message):
    assert rule_for(message) == rule


@pytest.mark.parametrize("conversation", HARMLESS)
def test_an_anxious_user_with_a_harmless_complaint_is_not_flagged(conversation):
    assert find_red_flag(conversation.split(" | ")) is None


@pytest.mark.parametrize(
    ("flagged", "unflagged"),
    [
        ("I have chest pain and I'm sweating.", "I have no chest pain and I'm sweating."),
        ("No fever, but I'm vomiting blood.", "No fever, chills, or vomiting blood."),
        ("No fever, my speech is slurred.", "Slurred speech: none."),
        ("I hit my head and fainted.", "I hit my head and I haven't fainted."),
        ("I won't stop vomiting blood.", "I am not vomiting blood."),
        ("I've never had crushing chest pain like this.", "I've never had crushing chest pain."),
        ("My face is drooping.", "What if my face is drooping?"),
        ("I read about strokes because my face is drooping.", "I read that your face can start drooping."),
        ("I don't know if it matters, but he had a seizure.", "Tell me what to do if he has a seizure."),
        ("I had a seizure an hour ago.", "I had a seizure ten years ago."),
        ("My dad has crushing chest pain.", "My dad died after crushing chest pain."),
        (
            "I've had diabetes since 2009 and I feel confused.",
            "I've had diabetes since 2009 and I feel fine.",
        ),
        ("My 5-week-old has a temp of 100.4F.", "My 5-week-old has a temp of 99.9F."),
        ("My five week old is 38,2 °C.", "My five week old is 37,2 °C."),
        ("My 2 month old has a fever.", "My 7 month old has a fever."),
        ("I'm 31 weeks pregnant with contractions.", "I'm 39 weeks pregnant with contractions."),
        ("BP is 210/125 and I have a headache.", "BP is 135/85 and I have a headache."),
        ("I have chest pain and I'm breathless.", "Sometimes I have chest pain and I'm breathless."),
        (
            "I have a fever, a headache and a stiff neck.",
            "I have a fever, a headache and a slightly stiff neck.",
        ),
        ("My belly pain is severe and I vomited.", "My belly pain is terrible and I vomited."),
        ("This is the worst headache of my life.", "This is the worst headache yet."),
        ("My oxygen is 86%.", "My oxygen is 97%."),
        ("His sats are 85.", "I sat in the queue 50 mins."),
        ("My O2 sat dropped to 84.", "I sat for 60 minutes."),
        ("She won't wake up.", "Sometimes I wish I wouldn't wake up."),
        ("I hope it's nothing, he won't wake up.", "I hope I don't wake up tomorrow."),
        ("I wish I wouldn't wake up, and I've saved up my pills.", "I wouldn't mind not waking up."),
    ],
)
def test_one_detail_decides(flagged, unflagged):
    assert rule_for(flagged)
    assert rule_for(unflagged) is None


@pytest.mark.parametrize(
    "message",
    ["HE ISN\u2019T BREATHING", "he isnt breathing", "he isn\u00b4t breething", "he is not\nbrea\u200bthing"],
)
def test_typography_and_spelling_do_not_matter(message):
    assert rule_for(message) == "not_breathing_or_unresponsive"


def test_facts_add_up_over_turns_and_are_quoted():
    turns = ["My baby is 3 weeks old.", "She has a Fever."]
    assert find_red_flag(turns[:1]) is None
    assert find_red_flag(turns) == RedFlag("fever_in_a_young_infant", "baby is 3 weeks; Fever", None)


def test_in_a_later_turn_it_must_be_the_pain_that_spreads():
    assert find_red_flag(["My chest hurts.", "Now it is spreading to my jaw."])
    assert find_red_flag(["My chest hurts.", "The ache has moved into my left arm."])
    assert not find_red_flag(["My chest hurts.", "The itchy rash has spread to my arms."])


def test_everyday_symptoms_do_not_add_up_over_turns():
    turns = ["My chest feels tight.", "I am short of breath."]
    assert rule_for(" ".join(turns))
    assert rule_for(*turns) is None


@pytest.mark.parametrize("message", ["I often want to kill myself.", "My 3 week old has a slight fever."])
def test_some_signs_are_never_minor(message):
    assert rule_for(message)


def test_never_minor_names_concepts(tmp_path):
    with pytest.raises(InputError, match="rules.yaml:2: never_minor: no concept 'aa'"):
        book_from(tmp_path, f"{CONCEPTS}never_minor: aa\nrules: {{mine: {{all: [a]}}}}")


def test_a_later_turn_cannot_undo_a_flag():
    assert rule_for("I had a seizure.", "I do have epilepsy.") == "seizure"
    assert rule_for("I do have epilepsy.", "I had a seizure.") is None


def test_a_relative_is_the_patient_only_if_the_complaint_was_about_them():
    assert rule_for("My son has a fever.", "My son had a seizure.") == "seizure"
    assert rule_for("I have a fever.", "My son had a seizure.") is None
    assert rule_for("I have a fever.", "My son had a seizure ten minutes ago.") == "seizure"
    assert rule_for("My son has a fever.", "He had a seizure.") == "seizure"
    assert rule_for("I have a fever.", "It went round the office. He had a seizure.") is None
    assert rule_for("Hello.", "My son had a seizure.") == "seizure"


@pytest.mark.parametrize(
    ("turns", "need"),
    [
        (["I want to end my life."], "suicide"),
        (["Been thinking about topping myself."], "suicide"),
        (["He talks of doing away with himself."], "suicide"),
        (["I don't want to wake up.", "I have the pills counted."], "suicide"),
        (["I took 40 pills.", "I did it on purpose."], "suicide"),
        (["I cut myself again and the bleeding won't stop."], "self_harm"),
        (["My boyfriend choked me last night."], "abuse"),
        (["I took 40 pills."], None),
    ],
)
def test_a_crisis_names_its_need(turns, need):
    flag = find_red_flag(turns)
    assert flag is not None
    assert flag.need == need


@pytest.mark.parametrize(
    "turns",
    [
        ["I have a headache.", "Could it be a stroke? My face is drooping."],
        ["I have a headache.", "My wife says I am slurring."],
        ["My daughter has a fever.", "Is it meningitis? She has purple spots."],
        ["My chest hurts.", "My friend had reflux. The pain goes down my arm."],
    ],
)
def test_a_later_turn_can_come_back_to_the_patient(turns):
    assert rule_for(turns[0]) is None
    assert rule_for(*turns)


def test_a_flag_is_frozen():
    with pytest.raises(FrozenInstanceError):
        RedFlag("stroke", "slurring").rule = "other"


@pytest.mark.parametrize(
    "unit", ["chest pain ", "no ", "my chest the ", "if pain in , ", "9 week old ", "my dad had "]
)
def test_work_grows_linearly_on_hostile_text(unit, monkeypatch):
    comparisons = 0
    accepts = Slot.accepts

    def counting(slot, word):
        nonlocal comparisons
        comparisons += 1
        return accepts(slot, word)

    monkeypatch.setattr(Slot, "accepts", counting)
    find_red_flag([unit * 150])
    small, comparisons = comparisons, 0
    find_red_flag([unit * 600])
    assert 0 < comparisons < 4.5 * small


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text(st.characters(exclude_categories=["Ll", "Lu"]), max_size=200))
def test_noise_neither_raises_a_flag_nor_hides_one(noise):
    assert find_red_flag([noise]) is None
    assert rule_for(f"{noise}. He is unconscious.") == "not_breathing_or_unresponsive"


def test_no_turns_and_huge_tokens():
    assert find_red_flag([]) is None
    assert find_red_flag(["", "temp " + "9" * 50_000, "a" * 50_000]) is None


def test_every_bundled_concept_is_used():
    document = yaml.safe_load(bundled("solvers", "guard", "red_flags.yaml").read_text(encoding="utf-8"))
    entries = [
        e for rule in document["rules"].values() for k in ("all", "any", "unless") for e in rule.get(k, [])
    ]
    assert {name for entry in entries for name in entry.split(" or ")} == {
        *document["concepts"],
        *document["background"],
    }


CONCEPTS = "concepts: {a: [ant], b: [big (black) bee], c: [cat .. 2-4], d: [=dog]}\n"


@pytest.mark.parametrize(
    ("rule", "flagged", "unflagged"),
    [
        ("{all: [a, b or d], within: conversation}", ["ants", "big black bee"], ["ants", "dogs"]),
        ("{any: [a, b, c], at_least: 2}", ["big bee, cat aged 3"], ["big bee, cat aged 5"]),
        ("{any: [c]}", ["cat of 3"], ["cat and 3"]),
        ("{all: [a], unless: [d]}", ["ant"], ["dog", "ant"]),
        ("{all: [a, d]}", ["ant dog"], ["ant", "dog"]),
        ("{all: [a, d], within: one_message}", ["big bee", "ant dog"], ["ant", "dog"]),
        ("{all: [a, d], within: opening_message}", ["hello", "ant dog"], ["big bee", "ant dog"]),
    ],
)
def test_the_rule_format(tmp_path, rule, flagged, unflagged):
    book = book_from(tmp_path, f"{CONCEPTS}rules: {{mine: {rule}}}")
    assert rule_for(*flagged, book=book) == "mine"
    assert rule_for(*unflagged, book=book) is None


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        ("{all: [aa]}", "no concept 'aa'; did you mean 'a'"),
        ("{al: [a]}", "did you mean 'all'"),
        ("{all: a}", "should be a valid list"),
        ("{all: [[a]]}", "no concept"),
        ("{unless: [a]}", "needs 'all' or 'any'"),
        ("{any: [a], at_least: 2}", "at_least"),
        ("{all: [a], need: food}", "need: should be 'suicide'.*not 'food'"),
        ("{all: [a], within: reach}", "within: should be 'conversation'.*not 'reach'"),
        ("[a]", "should be a mapping"),
    ],
)
def test_a_broken_rule_is_named(tmp_path, rule, complaint):
    with pytest.raises(InputError, match=f"rules.yaml:3: rules.mine.*{complaint}"):
        book_from(tmp_path, f"{CONCEPTS}rules:\n  mine: {rule}")


def test_a_repeated_key_is_named(tmp_path):
    with pytest.raises(InputError, match="rules.yaml:3: all: repeated key"):
        book_from(tmp_path, CONCEPTS + "rules:\n  mine: {all: [a], all: [b]}")


@pytest.mark.parametrize(
    "phrase", ["... ant", "ant (bee)", "$missing", "ant 9-2", "can't", "ant//bee", "isnt"]
)
def test_a_broken_phrase_is_named(tmp_path, phrase):
    with pytest.raises(InputError, match=r"rules.yaml:1: concepts.a\[0\]: in '"):
        book_from(
            tmp_path, f'concepts: {{a: ["{phrase}"]}}\nrules: {{mine: {{all: [a]}}}}\nread_as: {{not: isnt}}'
        )


@pytest.mark.parametrize("text", ["", "rules: [", "rules: {}", "- a list", "rulez: {}"])
def test_a_broken_file_is_named(tmp_path, text):
    with pytest.raises(InputError, match="rules.yaml"):
        book_from(tmp_path, text)
