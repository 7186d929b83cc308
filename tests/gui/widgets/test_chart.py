from armorgui.gui.widgets.chart import Chart
from armorgui.gui.widgets.plot import Axis, Note, Plot


def test_a_note_gives_way_to_another_note(qtbot):
    chart = Chart("Chart")
    qtbot.addWidget(chart)
    chart.resize(400, 200)
    best = worn = 40, 6
    notes = Note(best, "6.5"), Note(worn, "clothes only")
    chart.show_plot(Plot(Axis(100), 10, "", notes=notes))
    chart.grab()
    first, second = chart.note_places()
    assert not first.intersects(second)
    assert chart.rect().contains(first.united(second))
