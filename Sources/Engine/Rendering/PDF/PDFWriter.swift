import CairoKit
import Document
import Ink
import POSIXKit
import QPDFKit
import ZlibKit

/// Writes items as a PDF, with pages that are measured in points from the top left corner.
///
/// Ink is outlined, written and packed on every processor. Cairo, which can embed fonts and images,
/// draws each run of text and pictures on a page of its own, and that becomes a form here.
struct PDFWriter {
  struct Placed: Sendable {
    let item: Item
    var clip: Rect?
  }

  private enum Step: Sendable {
    case fill(Placed)
    /// An index into `runs`.
    case form(Int)
  }

  /// Enough steps to pack well, and few enough to share out evenly.
  private static let chunkSize: Int = 128

  private let size: Rect
  private var pages: [[Step]] = []
  private var runs: [[Placed]] = []

  init(size: Rect) { self.size = size }

  /// Takes `items` bottom first.
  mutating func addPage(_ items: [Placed], background: Color?) {
    var steps: [Step] = []
    let paper = background.map { Lettering(text: "", color: $0, outline: .polygon(size.corners)) }
    if let paper { steps.append(.fill(Placed(item: Item(.lettering(paper))))) }
    for placed in items {
      for coat in [placed.item].coats {
        let part = Placed(item: coat, clip: placed.clip)
        if coat.isPlainFill {
          steps.append(.fill(part))
        } else if case .form(let run) = steps.last {
          runs[run].append(part)
        } else {
          steps.append(.form(runs.count))
          runs.append([part])
        }
      }
    }
    pages.append(steps)
  }

  func bytes(file: String, progress: Progress) throws -> [UInt8] {
    let share = runs.isEmpty ? 0 : 0.3
    let drawn = try drawRuns(file: file, progress: progress.part(0...share))
    try progress.check()
    guard let forms = drawn?.forms, forms.count == runs.count, var objects = drawn?.objects else {
      throw FileProblem(file: file, cause: localized("Cairo cannot make the pages"))
    }
    let chunks = pages.enumerated().flatMap { page, steps in
      stride(from: 0, to: max(steps.count, 1), by: Self.chunkSize).map { (page: page, start: $0) }
    }
    var contents = try parallelMap(chunks, progress: progress.part(share...0.99)) {
      content(ofPage: $0.page, from: $0.start, progress: progress)
    }[...]
    let tree = objects.add("")
    let kids = pages.indices.map { page in
      let own = contents.prefix { $0.page == page }
      contents = contents.dropFirst(own.count)
      let stream = objects.addStream(own.map(\.packed))
      let resources = Self.resources(of: pages[page], states: own.flatMap(\.states), forms: forms)
      return objects.add(
        """
        <</Type/Page/Parent \(tree) 0 R/MediaBox\(box)/Contents \(stream) 0 R\
        /Group<</S/Transparency/I true/CS/DeviceRGB>>/Resources\(resources)>>
        """)
    }
    let list = kids.map { "\($0) 0 R" }.joined(separator: " ")
    objects[tree] = Array("<</Type/Pages/Count \(kids.count)/Kids[\(list)]>>".utf8)
    let catalog = objects.add("<</Type/Catalog/Pages \(tree) 0 R>>")
    let information = objects.add("<</Creator(Nibline)>>")
    return objects.file(catalog: catalog, information: information)
  }

  private var box: String {
    "[0 0 \(size.width.decimal(places: 6)) \(size.height.decimal(places: 6))]"
  }

  /// The matrix between y up and y down.
  private var flip: String { "1 0 0 -1 0 \(size.height.decimal(places: 6))" }

  private func drawRuns(file: String, progress: Progress) throws(FileProblem) -> CairoPages? {
    guard !runs.isEmpty else { return CairoPages() }
    let pages = Canvas.pdf(width: size.width, height: size.height) { _ in
      !progress.isCancelled
    } draw: { canvas in
      for (index, run) in runs.enumerated() {
        progress.report(index, of: runs.count)
        for placed in run where !progress.isCancelled {
          canvas.within(placed.clip) { canvas.draw(placed.item) }
        }
        canvas.endPage()
      }
    }
    guard let pages else { return nil }
    let entries = [
      "BBox": [0, 0, size.width, size.height], "Matrix": [1, 0, 0, -1, 0, size.height],
    ]
    do {
      return try CairoPages(pages, entries: entries.mapValues { .array($0.map(PDFValue.real)) })
    } catch {
      guard case .noLibrary(let cause) = error else { return nil }
      throw FileProblem(file: file, cause: cause)
    }
  }

  private func content(ofPage page: Int, from start: Int, progress: Progress) -> (
    page: Int, packed: PackedPart, states: [Color]
  ) {
    var content = PDFContent()
    var states: [Color] = []
    if start == 0 { content.append("\(flip) cm\n") }
    for step in pages[page][start...].prefix(Self.chunkSize) where !progress.isCancelled {
      switch step {
      case .form(let run): content.append("/Run\(run) Do\n")
      case .fill(let placed):
        if let clip = placed.clip {
          content.append("q ")
          content.append([clip.minX, clip.minY, clip.width, clip.height], then: "re W n")
        }
        let color = content.fill(placed.item, tolerance: placed.item.shapeTolerance)
        if let color, color.alpha < 255 { states.append(color) }
        if placed.clip != nil { content.append("Q\n") }
      }
    }
    return (page, PackedPart(content.bytes), states)
  }

  private static func resources(of steps: [Step], states: [Color], forms: [Int]) -> String {
    let opacities = states.compactMap { color in
      PDFContent.stateName(for: color).map { "/\($0)<</ca \(color.opacity.decimal(places: 6))>>" }
    }
    let runs = steps.compactMap { step in
      if case .form(let run) = step { "/Run\(run) \(forms[run]) 0 R" } else { nil }
    }
    return "<</ExtGState<<\(Set(opacities).sorted().joined())>>/XObject<<\(runs.joined())>>>>"
  }
}

extension Item {
  fileprivate var isPlainFill: Bool {
    lettering?.text.isEmpty ?? (picture == nil)
  }
}
