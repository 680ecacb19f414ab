import CairoKit
import Document
import GLibKit
import Ink
import POSIXKit
import XMLKit
import ZipKit

/// Reads the strokes and text of a notebook, notes its pictures, and stacks its pages down the sheet.
final class XournalReader: XMLListener {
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
  /// Those of the stroke, text or picture that is being read.
  private var attributes: [String: String] = [:]
  /// The member of the zip file that holds that picture.
  private var attachment: String?
  private var characterCount: Int = 0
  private let archive: [UInt8]?
  private var zipRoom: Int = Limits.unpackedSize

  init(importer: Importer, archive: [UInt8]?) {
    self.archive = archive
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
      let size = try point("width", "height", in: attributes) ?? .zero
      nextPageTop += max(size.y, 0) + Self.pageGap
      let frame = Rect(onSheet(.zero), onSheet(Point(x: max(size.x, 0), y: max(size.y, 0))))
      importer.notebook.pages.append(Notebook.Page(frame: frame))
    case "background": try readBackground(attributes)
    case "stroke", "text", "image", "teximage":
      self.attributes = attributes
      attachment = nil
    case "attachment": attachment = attributes["path"]
    default: break
    }
  }

  func end(_ name: String, text: [UInt8]) throws {
    switch name {
    case "stroke": try readStroke(text)
    case "text": try readText(String(decoding: text, as: UTF8.self))
    case "image", "teximage": try readPicture(text)
    default: break
    }
  }

  private func onSheet(_ point: Point) -> Point {
    Point(x: point.x, y: point.y + pageTop) * Notebook.pixelsPerPoint
  }

  private func number(_ name: String, in attributes: [String: String]) -> Double? {
    var scanner = TextScanner(Array((attributes[name] ?? "").utf8))
    return Self.nextNumber(in: &scanner).flatMap { $0.isFinite ? $0 : nil }
  }

  /// Nil if it has neither number.
  private func point(_ x: String, _ y: String, in attributes: [String: String]) throws(FormatError)
    -> Point?
  {
    let numbers = [x, y].map { number($0, in: attributes) }
    let point = Point(x: numbers[0] ?? 0, y: numbers[1] ?? 0)
    try onSheet(point).check(within: Limits.coordinate)
    return numbers == [nil, nil] ? nil : point
  }

  // MARK: Text and pictures

  private func readText(_ text: String) throws {
    characterCount += text.unicodeScalars.count
    guard characterCount <= Limits.characters else {
      throw FormatError(moreThan: Limits.characters, localized("characters", context: "limit"))
    }
    guard let corner = try point("x", "y", in: attributes),
      let size = number("size", in: attributes), Limits.penWidth.contains(size)
    else { return importer.warn(localized("skipped text that has no place or size")) }
    var pen = importer.pen
    readColor(into: &pen)
    let item = Item(
      text: text, size: size * Notebook.pixelsPerPoint,
      isBold: attributes["font"]?.lowercased().split(separator: " ").contains("bold") == true,
      color: pen.color, at: onSheet(corner))
    if !item.bounds.isEmpty { importer.add(item) }
  }

  private func readPicture(_ text: [UInt8]) throws {
    guard importer.notebook.insets.count < Limits.insets else {
      throw FormatError(moreThan: Limits.insets, localized("pictures", context: "limit"))
    }
    let corners = try [("left", "top"), ("right", "bottom")].compactMap {
      try point($0, $1, in: attributes).map(onSheet)
    }
    let box = Rect(around: corners)
    guard min(box.width, box.height) >= Limits.penWidth.lowerBound else {
      return importer.warn(localized("skipped a picture that has no place or size"))
    }
    let source = try attachment.map(member) ?? .bytes(decodeBase64(text[...]))
    guard let source else { return }
    importer.notebook.insets.append(
      Notebook.Inset(source: source, box: box, depth: importer.itemCount))
  }

  /// Nil, with a warning, if the zip file does not have it whole.
  private func member(_ name: String) throws(FormatError) -> Notebook.Source? {
    let found = try? unzip(name, from: archive ?? [], limit: zipRoom) { _ in true }
    guard found?.failure != .tooLarge else { throw .unpacksTooLarge }
    guard let found, found.failure == nil else {
      importer.warn(localized("skipped \(name.quoted), which is missing or damaged"))
      return nil
    }
    zipRoom -= found.bytes.count
    return .bytes(found.bytes)
  }

  // MARK: Backgrounds

  private func readBackground(_ attributes: [String: String]) throws {
    var pages: [Notebook.Page] { importer.notebook.pages }
    guard let page = pages.indices.last else { return }
    switch attributes["type"]?.folded {
    case "pdf":
      // Only the first such page names the file.
      if importer.notebook.pdf == nil { importer.notebook.pdf = try source(named: attributes) }
      let number = attributes["pageno"].flatMap { Int($0.prefix(while: \.isNumber)) }
      importer.notebook.pages[page].pdfPage = (number ?? 0) - 1
    case "pixmap" where attributes["domain"] == "clone":
      let original = attributes["filename"].flatMap { Int($0) } ?? page
      let picture = pages.indices.contains(original) ? pages[original].picture : nil
      importer.notebook.pages[page].picture = picture
    case "pixmap": importer.notebook.pages[page].picture = try source(named: attributes)
    default: readPaper(attributes)
    }
  }

  private func source(named attributes: [String: String]) throws -> Notebook.Source? {
    guard let name = attributes["filename"] else { return nil }
    guard attributes["domain"] == "attach" else { return .path(name) }
    return archive == nil ? .attached(name) : try member(name)
  }

  private func readPaper(_ attributes: [String: String]) {
    let style = attributes["style"] ?? "plain"
    guard let paper = Self.papers[style.folded] else {
      return importer.warn(localized("skipped the background style \(style.quoted)"))
    }
    if pageTop == 0 { importer.paper = paper }
    if let color = attributes["color"], Color(css: color) != .white {
      importer.warn(localized("skipped the background colour"))
    }
  }

  // MARK: Strokes

  private func readStroke(_ text: [UInt8]) throws {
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
      let position = onSheet(Point(x: x, y: y))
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
    if attributes["fill"] != nil { importer.warn(localized("skipped the fill of shapes")) }
    if let style = attributes["style"], style.folded != "plain" {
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

  private func readColor(into pen: inout Pen) {
    if let name = attributes["color"] {
      pen.color = importer.color(css: Self.palette[name.folded] ?? name)
    }
    switch attributes["tool"]?.folded {
    case "highlighter": pen.color = pen.color.withOpacity(Self.highlighterOpacity)
    // The other erasers leave no stroke. This one paints over the ink.
    case "eraser": pen.color = .white
    default: break
    }
  }

  /// The attribute is a nominal width and then, with pressure, the width after each point.
  private func readWidths(into draft: inout StrokeDraft) {
    var scanner = TextScanner(Array((attributes["width"] ?? "").utf8))
    var widths: [Double] = []
    while widths.count <= draft.samples.count, let points = Self.nextNumber(in: &scanner) {
      if (0...Limits.coordinate).contains(points) {
        widths.append(points * Notebook.pixelsPerPoint)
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
