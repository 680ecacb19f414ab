import Comparing
import Editor
import Ink

/// The verdict over the table or the plot. What does not fit is in its tooltip.
struct VerdictLine {
  private enum Part: String, WidgetName { case verdict }

  private static let style = TextStyle(size: 12, isBold: true)

  let scoreboard: Scoreboard?
  let contenders: [Contender]

  static func height(width: Double) -> Double { width < 420 ? 64 : width < 800 ? 50 : 36 }

  func widgets(in strip: Rect) -> [Widget] {
    guard let scoreboard, scoreboard.entries.count < contenders.count || scoreboard.verdict != nil
    else { return [.label(tr("Draw something, and it is measured here."), .note, in: strip)] }
    guard let verdict = scoreboard.verdict, scoreboard.entries.count == contenders.count else {
      return [.label(tr("Measuring…"), .note, in: strip)]
    }
    let parts = verdict.sentences { $0.wording(among: contenders).text }
    let whole = [parts.finding, parts.lead, parts.tuning].compactMap { $0 }.joined(separator: " ")
    var top = strip
    top.maxY = min(
      top.minY + Self.style.bounds(of: parts.finding, width: strip.width).height, strip.maxY)
    var rest = strip
    rest.minY = top.maxY
    let details = [parts.lead.map { $0 + " " + parts.tuning }, parts.tuning].compactMap { $0 }
      .first { TextStyle.note.bounds(of: $0, width: rest.width).height <= rest.height }
    let finding = Widget(
      Part.verdict.name, .label, Wording(verbatim: parts.finding),
      look: .label(parts.finding, Self.style), frame: top, behavior: .inert,
      tooltip: Wording(verbatim: whole))
    return [finding] + (details.map { [.label(Wording(verbatim: $0), .note, in: rest)] } ?? [])
  }
}
