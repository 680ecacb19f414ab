import Document
import Ink
import POSIXKit
import XMLKit

/// Reads the strokes of a notebook, and stacks its pages down the sheet.
final class XournalReader: XMLListener {
  private static let pixelsPerPoint: Double = 96.0 / 72
  /// In points.
  private static let pageGap: Double = 12
  private static let highlighterOpacity: Double = 0.47
  /// A step of more pixels than this, without pressure, is the side of a ruled shape.
  private static let longestFreehandStep: Double = 40
  /// The names whose colours differ from those of CSS.
  private static let palette: [String: String] = [
    "blue": "#3333cc", "lightblue": "#00c0ff", "lightgreen": "#00ff00", "orange": "#ff8000",
  ]
  private static let papers: [String: Paper] = [
    "plain": .plain, "lined": .ruled, "ruled": .ruled, "graph": .grid, "dotted": .dots,
  ]

  private(set) var importer: Importer
  private var hasRoot = false
  private var pageTop: Double = 0
  private var nextPageTop: Double = 0
  private var strokeAttributes: [String: String] = [:]

  init(importer: Importer) {
    self.importer = importer
    self.importer.expectsTimes = false
  }

  func start(_ name: String, attributes: [String: String]) throws {
    guard hasRoot || name == "xournal" else {
      throw FormatError(
        localized("not a Xournal++ notebook: it starts with the element \(name.quoted)"))
    }
    hasRoot = true
    switch name {
    case "page":
      pageTop = nextPageTop
      nextPageTop += max(attributes["height"].flatMap(Double.init(decimal:)) ?? 0, 0) + Self.pageGap
    case "background": readBackground(attributes)
    case "stroke": strokeAttributes = attributes
    case "text": importer.warn(localized("skipped text"))
    case "image", "teximage": importer.warn(localized("skipped images"))
    default: break
    }
  }

  func end(_ name: String, text: [UInt8]) throws {
    guard name == "stroke" else { return }
    var draft = StrokeDraft(pen: importer.pen, hasTimes: false)
    var scanner = TextScanner(text)
    var isComplete = true
    while let x = Self.nextNumber(in: &scanner) {
      let y = Self.nextNumber(in: &scanner) ?? .nan
      guard x.isFinite, y.isFinite else {
        isComplete = false
        continue
      }
      try importer.countSample(startsStroke: draft.samples.isEmpty)
      let position = Point(x: x, y: y + pageTop) * Self.pixelsPerPoint
      draft.samples.append(Sample(position: position, time: 0))
    }
    if !isComplete { importer.warn(localized("skipped points that are not a pair of numbers")) }
    readColor(into: &draft.pen)
    readWidths(into: &draft)
    let steps = zip(draft.samples, draft.samples.dropFirst())
    if draft.widths.isEmpty,
      steps.contains(where: { $0.position.distance(to: $1.position) > Self.longestFreehandStep })
    {
      draft.pen.smoothing = .simple
    }
    if strokeAttributes["fill"] != nil { importer.warn(localized("skipped the fill of shapes")) }
    if let style = strokeAttributes["style"], style.folded != "plain" {
      importer.warn(localized("dashed and dotted lines are drawn solid"))
    }
    try importer.add(draft)
  }

  /// NaN for a word that is no number, and nil at the end.
  private static func nextNumber(in scanner: inout TextScanner) -> Double? {
    scanner.skipSpace()
    guard !scanner.isAtEnd else { return nil }
    // Old versions wrote the decimal comma of their locale.
    let start = scanner.position
    var value = scanner.number()
    if scanner.current == "," {
      scanner.position = start
      value = scanner.number(decimalMark: ",")
    }
    let end = scanner.position
    scanner.skip { !$0.isSpace }
    return scanner.position == end ? value : .nan
  }

  private func readBackground(_ attributes: [String: String]) {
    guard attributes["type"]?.folded == "solid" else {
      return importer.warn(localized("skipped the PDF or image behind the pages"))
    }
    let style = attributes["style"] ?? "plain"
    guard let paper = Self.papers[style.folded] else {
      return importer.warn(localized("skipped the background style \(style.quoted)"))
    }
    if pageTop == 0 { importer.paper = paper }
    if let color = attributes["color"], Color(css: color) != .white {
      importer.warn(localized("skipped the background colour"))
    }
  }

  private func readColor(into pen: inout Pen) {
    if let name = strokeAttributes["color"] {
      pen.color = importer.color(css: Self.palette[name.folded] ?? name)
    }
    switch strokeAttributes["tool"]?.folded {
    case "highlighter": pen.color = pen.color.withOpacity(Self.highlighterOpacity)
    // The other erasers leave no stroke. This one paints over the ink.
    case "eraser": pen.color = .white
    default: break
    }
  }

  /// The attribute is a nominal width and then, with pressure, the width after each point.
  private func readWidths(into draft: inout StrokeDraft) {
    var scanner = TextScanner(Array((strokeAttributes["width"] ?? "").utf8))
    var widths: [Double] = []
    while widths.count <= draft.samples.count, let points = Self.nextNumber(in: &scanner) {
      if (0...Limits.coordinate).contains(points) {
        widths.append(points * Self.pixelsPerPoint)
      } else {
        importer.warn(localized("some widths are not numbers; the width before each is used"))
        widths.append(widths.last ?? draft.pen.nib.width)
      }
    }
    let nominal = widths.isEmpty ? draft.pen.nib.width : widths.removeFirst()
    guard let widest = widths.max(), let last = widths.last else {
      draft.pen.nib = Nib(width: importer.drawable(width: nominal), isConstant: true)
      return
    }
    widths += repeatElement(last, count: draft.samples.count - widths.count)
    let full = max(nominal, widest, Limits.penWidth.lowerBound)
    for index in widths.indices { draft.samples[index].pressure = widths[index] / full }
    draft.widths = widths.map { $0.clamped(to: Limits.penWidth) }
    // The nib that gives the widest part its width again, should the stroke be smoothed anew.
    draft.pen.nib = Nib(width: importer.drawable(width: widest) / (0.5 + widest / full))
  }
}
