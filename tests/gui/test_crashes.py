import os
import random
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from plainer.formats.opening import open_work
from plainer.formats.recovery import abandoned_copies
from plainer.gui import driving, error_log

OLDEST_SECONDS = 5


def kill_an_editor(home, path, after):
    """Returns the last number that had been typed `OLDEST_SECONDS` before the kill, and the last of all."""
    command = [sys.executable, Path(__file__).with_name("editor_to_kill.py"), *([path] if path else [])]
    environment = os.environ | {"PLAINER_HOME": str(home)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            typed = []
            assert process.stdout.readline()
            started = time.time()
            while len(typed) < 2 or time.time() < started + after:
                typed.append(process.stdout.readline().split())
            time.sleep(after % 0.02)
        finally:
            killed = time.time()
            process.kill()
        # The worker shares this pipe, so its end also shows that the worker was not left behind.
        typed += [line.split() for line in process.communicate(timeout=60)[0].splitlines()]
    old = [int(number) for number, when in typed if float(when) <= killed - OLDEST_SECONDS]
    return max(old, default=-1), int(typed[-2][0])


def check_work(work, at_least):
    first, _, numbers = work.text.partition("\n")
    *kept, rewrite = work.decisions
    assert [first[each.start : each.end] for each in kept] == ["allocated", "substantial", "mitigate"]
    assert (rewrite.kind, first[rewrite.start : rewrite.end]) == ("rewrite", rewrite.replacement)
    assert first.endswith("The dog ate the cakes.")
    assert [(block.heading, block.label) for block in work.article.blocks] == [(2, ""), (0, "•")]
    emphasis = {span.kind: work.text[span.start : span.end] for span in work.article.spans}
    assert emphasis == {"bold": "council"} | ({"italic": numbers} if numbers else {})
    assert numbers.split() == [str(number) for number in range(len(numbers.split()))]
    assert len(numbers.split()) > at_least


def check_what_is_left(new_hands, path, old, saved):
    if path:
        check_work(open_work(path)[0], saved)
    hands = new_hands()
    hands.window.recovery.look_for_lost_work()
    if hands.text or (old >= 0 and not path):
        check_work(hands.parts.article.work, old)
        assert "Recovered" in hands.messages
    hands.window.close_without_asking()
    assert abandoned_copies() == []


def test_untitled_work_comes_back_after_a_kill(new_hands, home):
    check_what_is_left(new_hands, None, *kill_an_editor(home, None, OLDEST_SECONDS + 0.5))


def test_a_kill_in_mid_save_leaves_a_whole_file(new_hands, home, tmp_path):
    path = tmp_path / "work.plainer"
    check_what_is_left(new_hands, path, *kill_an_editor(home, path, 0.407))


@pytest.mark.quality
def test_fifty_kills_at_random_moments_lose_nothing(new_hands, tmp_path, monkeypatch):
    chance = random.Random(50)
    untitled = [(None, chance.uniform(OLDEST_SECONDS - 1, OLDEST_SECONDS + 3)) for _ in range(20)]
    saving = [(tmp_path / f"{number}.plainer", chance.uniform(0, 1)) for number in range(30)]
    kills = [(tmp_path / f"home {number}", *kill) for number, kill in enumerate(untitled + saving)]
    with ThreadPoolExecutor(2) as pool:
        reached = list(pool.map(lambda kill: kill_an_editor(*kill), kills))
    for (home, path, _), numbers in zip(kills, reached, strict=True):
        monkeypatch.setenv("PLAINER_HOME", str(home))
        check_what_is_left(new_hands, path, *numbers)


def test_a_live_windows_copy_is_not_offered_to_another(hands, new_hands, home):
    hands.type("Mine.")
    driving.wait_until(lambda: list(home.glob("recovery/*.plainer")))
    other = new_hands()
    other.window.recovery.look_for_lost_work()
    assert (other.text, other.messages) == ("", "")


def test_marks_come_back_after_the_worker_dies(hands, worker):
    hands.paste("They will mitigate the damage.")
    first = worker.pid
    hands.type("We allocated it. ")
    os.kill(first, signal.SIGTERM)
    hands.settle()
    assert worker.pid != first
    assert {"allocated", "mitigate"} <= set(hands.marked)
    assert hands.messages == ""


def test_an_unexpected_error_keeps_the_text_and_logs_none_of_it(hands, desktop):
    hands.type("Top secret merger")
    try:
        {}[hands.text]
    except KeyError as error:
        desktop.survive(KeyError, error, error.__traceback__)
    log = error_log.log_path().read_text(encoding="utf-8")
    assert "KeyError" in log
    assert "merger" not in log
    assert "text is safe" in hands.messages
    assert hands.text == "Top secret merger"
