from queue import SimpleQueue
from threading import Event, current_thread, main_thread

import pytest
from PySide6.QtCore import QObject

from armorgui.core.work import CancelledError, checkpoint
from armorgui.gui.state import job as module
from armorgui.gui.state.job import Job


@pytest.fixture
def job(qapp, monkeypatch):
    monkeypatch.setattr(Job, "PATIENCE_SECONDS", 0)
    parent = QObject()
    yield Job(parent)  # noqa: PT022 (the parent must outlive the test)


def test_a_slow_answer_arrives_later_and_one_that_was_overtaken_never_does(job, qtbot):
    answers, go = [], Event()
    job.start(lambda: go.wait() and "old", answers.append)
    job.start(lambda: go.wait() and "new", answers.append)
    assert (job.running, answers) == (True, [])
    go.set()
    qtbot.waitUntil(lambda: not job.running)
    assert answers == ["new"]


def test_an_error_in_slow_work_is_raised_on_the_windows_thread(job, qtbot):
    go = Event()
    job.start(lambda: go.wait() / 0, print)
    go.set()
    with qtbot.captureExceptions() as raised:
        qtbot.waitUntil(lambda: not job.running)
    assert [kind for kind, _, _ in raised] == [ZeroDivisionError]


@pytest.mark.parametrize(
    "abandon", [Job.cancel, lambda job: job.start(str, str)], ids=["cancelled", "overtaken"]
)
def test_abandoned_work_is_stopped_at_its_next_checkpoint(abandon, job):
    def work():
        go.wait()
        try:
            checkpoint()
        except CancelledError:
            ended.put("stopped")
            raise
        ended.put("ran on")

    go, ended = Event(), SimpleQueue()
    job.start(work, str)
    abandon(job)
    go.set()
    assert ended.get(timeout=60) == "stopped"


def test_a_quick_calculation_is_done_on_the_windows_thread(job, monkeypatch):
    monkeypatch.setattr(Job, "PATIENCE_SECONDS", 60)
    threads = []
    job.calculate(current_thread, threads.append)
    assert (threads, job.running) == ([main_thread()], False)


def test_a_calculation_that_runs_out_of_time_is_begun_again_on_another_thread(
    job, qtbot, monkeypatch
):
    def work():
        begun.append(current_thread())
        monkeypatch.setattr(module, "monotonic", lambda: 61)
        checkpoint()
        return "answer"

    begun, answers = [], []
    monkeypatch.setattr(Job, "PATIENCE_SECONDS", 60)
    monkeypatch.setattr(module, "monotonic", lambda: 0)
    with qtbot.waitSignal(job.waiting):
        job.calculate(work, answers.append)
    assert answers == []
    qtbot.waitUntil(lambda: answers == ["answer"])
    assert [thread is main_thread() for thread in begun] == [True, False]


def test_idle_work_stands_still_while_the_windows_thread_is_busy(job, qtbot):
    answers, began = [], Event()
    job.start_when_idle(lambda: began.set() or "done", answers.append, 0)
    assert not began.wait(0.05)  # No events are handled meanwhile.
    qtbot.waitUntil(lambda: answers == ["done"])
