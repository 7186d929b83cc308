from armorgui.gui.widgets.chart import Chart
from armorgui.gui.widgets.plot import Axis, Dot, Note, Plot


def test_a_note_gives_way_to_a_dot_and_to_another_note(qtbot):
    chart = Chart("Chart")
    qtbot.addWidget(chart)
    chart.resize(400, 200)
    best, worn = (40, 6), (48, 5.4)
    notes = Note(best, "best value", below=True), Note(worn, "you now")
    chart.show_plot(Plot(Axis(100), Axis(10), "", dots=(Dot(best), Dot(worn)), notes=notes))
    chart.grab()
    first, second = chart.note_places()
    assert not first.intersects(second)
    assert not first.contains(chart.place(worn).toPoint())
    assert chart.rect().contains(first.united(second))
