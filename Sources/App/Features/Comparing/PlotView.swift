import Comparing
import Editor
import Ink
import Lab

/// The panes' smoothers as a plot of roughness against distance, measured away from the event loop.
final class PlotView {
  private enum Part: String, WidgetName { case plot }

  private let measurements: Measurements
  private let jobs: Jobs
  private let measuring = Job.Slot()
  /// The scoreboard that was last asked about.
  private var edition: Int?
  private var series: [TradeoffPlot.Series] = []
  private var drawn: (size: Rect, ink: SharedInk)?

  init(_ measurements: Measurements, jobs: Jobs) {
    self.measurements = measurements
    self.jobs = jobs
  }

  /// `frame` is nil while the plot is not shown. An old plot stays until the new one comes.
  func update(in frame: Rect?, contenders: [Contender]) {
    guard let frame, let scoreboard = measurements.scoreboard else {
      measuring.cancel()
      edition = nil
      series = []
      drawn = nil
      return
    }
    if edition != measurements.scoreboardEdition {
      edition = measurements.scoreboardEdition
      jobs.start(replacing: measuring, isBackground: true) { progress in
        try scoreboard.tradeoffs(progress: progress)
      } then: { [self] tradeoffs in
        series = tradeoffs.map { tradeoff in
          TradeoffPlot.Series(
            tradeoff, label: tradeoff.contender.wording(among: contenders).text,
            place: contenders.firstIndex(of: tradeoff.contender) ?? 0)
        }
        drawn = nil
      }
    }
    let size = frame.offset(by: -frame.origin)
    guard drawn?.size != size else { return }
    let plot = TradeoffPlot(series, limit: scoreboard.terms.limit, in: size)
    drawn = (size, SharedInk(series.isEmpty ? [] : plot.items))
  }

  func widget(in frame: Rect) -> Widget {
    Widget(
      Part.plot.name, .group, tr("Faithful or calm"),
      look: drawn.map { .ink($0.ink, .identity) } ?? .surface(.paneBorder()), frame: frame,
      behavior: .inert,
      tooltip: tr(
        "Each curve runs along a smoother’s strength. The large dot is its pane’s setting"))
  }
}
