import Document
import Formats
import Ink
import POSIXKit
import Shapes

/// Puts a notebook's pictures among its ink, and its PDF under both.
struct NotebookAssembly {
  /// A page of a PDF that becomes a picture has at most this many pixels to the point, and a
  /// formula this many.
  private static let pageScale: Double = 2
  private static let formulaScale: Double = 6

  private let notebook: Notebook
  private let path: String
  private let progress: Progress
  private var result: ReadResult
  private var decoded: [Notebook.Source: Picture?] = [:]
  /// The pixels that the drawing can still take, and the pictures and pages that are to share them.
  private var room: Int = Limits.picturePixels
  private var waiting: Int

  init(_ notebook: Notebook, with ink: ReadResult, at path: String, progress: Progress) {
    self.notebook = notebook
    self.path = path
    self.progress = progress
    result = ink
    result.notebook = nil
    waiting = Set(notebook.insets.map(\.source) + notebook.pages.compactMap(\.picture)).count
  }

  /// The PDF stays a document if the notebook has just its pages, in their order. Otherwise those
  /// that it has become pictures, so that none comes back that was deleted.
  mutating func finish(password: () throws -> String?) throws -> ReadResult {
    let pdf = try openPDF(password: password)
    let numbers = notebook.pages.map(\.pdfPage)
    if let pdf, pdf.originalPath != nil, numbers == Array(pdf.backdrop.pages.indices) {
      let layout = Backdrop(path: path, pages: notebook.pages.map(\.frame))
      let items = try marks().map { item in
        let page = layout.page(nearest: item.bounds.center)
        let scale = 1 / Notebook.pixelsPerPoint
        let offset = pdf.backdrop.pages[page].origin - layout.pages[page].origin * scale
        return item.applying(Transform(scale: scale, offset: offset))
      }
      result.drawing = Drawing(items: items, backdrop: pdf.backdrop)
    } else {
      waiting += pdf == nil ? 0 : numbers.count { $0 != nil }
      let marks = try marks()
      let pages = try notebook.pages.compactMap { try background(of: $0, from: pdf) }
      result.drawing = Drawing(items: pages + marks, paper: result.drawing.paper)
    }
    return result
  }

  private mutating func openPDF(password: () throws -> String?) throws -> SignableDocument? {
    guard let source = notebook.pdf else { return nil }
    do {
      let (bytes, path) = try contents(of: source)
      do {
        return try SignableDocument(bytes: bytes, path: path)
      } catch is PasswordNeeded {
        return try SignableDocument(bytes: bytes, path: path, password: password())
      }
    } catch let problem as FileProblem {
      warn(localized("skipped the PDF behind the pages: \(problem.description)"))
      return nil
    }
  }

  /// The ink and the pictures, bottom first.
  private mutating func marks() throws -> [Item] {
    let ink = result.drawing.items
    var items: [Item] = []
    var depth = 0
    for inset in notebook.insets {
      items += ink[depth..<inset.depth]
      depth = inset.depth
      guard var picture = try picture(inset.source) else { continue }
      // A picture to draw on lies under all ink, which would uncover what this one hides.
      let coversInk = items.contains { !$0.holds(.underlay) && $0.bounds.intersects(inset.box) }
      picture.role = coversInk ? .stamp : .underlay
      items.append(Item(picture, filling: inset.box))
    }
    return items + ink[depth...]
  }

  private mutating func background(of page: Notebook.Page, from pdf: SignableDocument?) throws
    -> Item?
  {
    var box = page.frame
    var picture = try page.picture.flatMap { try self.picture($0) }
    if let pdf, let number = page.pdfPage {
      guard pdf.backdrop.pages.indices.contains(number) else {
        warn(localized("the PDF behind it has no page \(number + 1)"))
        return nil
      }
      box = Transform(scale: Notebook.pixelsPerPoint, offset: box.origin).apply(
        pdf.frame(ofPage: number))
      picture = try render(pdf, page: number, scale: Self.pageScale)
      spend(on: picture)
    }
    picture?.role = .underlay
    return box.isEmpty ? nil : picture.map { Item($0, filling: box) }
  }

  /// Nil, with a warning, if it cannot be read.
  private mutating func picture(_ source: Notebook.Source) throws -> Picture? {
    if let known = decoded[source] { return known }
    var picture: Picture?
    do {
      try progress.check()
      let (bytes, path) = try contents(of: source)
      let name = path == "-" ? localized("a picture in it") : path
      picture =
        if DocumentFormat(recognizing: bytes) == .pdf {
          try render(SignableDocument(bytes: bytes, path: name), page: 0, scale: Self.formulaScale)
            .withoutWhite
        } else {
          try readPicture(from: bytes, file: name, mostPixels: share).picture
        }
    } catch let problem where !(problem is Cancelled) {
      warn(localized("skipped \(String(describing: problem))"))
    }
    spend(on: picture)
    decoded[source] = .some(picture)
    return picture
  }

  /// The most pixels that the next picture may have.
  private var share: Int { max(room / max(waiting, 1), 1) }

  private mutating func spend(on picture: Picture?) {
    room -= picture?.pixels.count ?? 0
    waiting -= 1
  }

  private func render(_ pdf: SignableDocument, page: Int, scale: Double) throws -> Picture {
    let frame = pdf.frame(ofPage: page)
    let scale = min(scale, 0.95 * (Double(share) / (frame.width * frame.height)).squareRoot())
    return try pdf.render(
      page: page, scale: scale, region: Transform(scale: scale).apply(frame), progress: progress)
  }

  /// The path is "-" for what lies in the notebook itself. A file that is not where it was is looked
  /// for beside the notebook, since the two are often moved together.
  private func contents(of source: Notebook.Source) throws -> (bytes: [UInt8], path: String) {
    let places: [String]
    switch source {
    case .bytes(let bytes): return (bytes, "-")
    case .attached(let ending): places = ["\(path).\(ending)"]
    case .path(let name):
      let last = name.split { $0 == "/" || $0 == "\\" }.last ?? ""
      places = [
        name.hasPrefix("/") ? name : "\(path.folderPath)/\(name)", "\(path.folderPath)/\(last)",
      ]
    }
    // Only a regular file will do: a pipe or a device might never end.
    guard let found = places.first(where: { !readStart(of: $0, count: 1).isEmpty }) else {
      throw FileProblem(file: places[0].legible, cause: localized("it cannot be found"))
    }
    return (try readFile(found, limit: Limits.fileSize, progress: progress), found)
  }

  private mutating func warn(_ warning: String) {
    let line = "\(path.inputName): \(warning)"
    if result.warnings.count < 20, !result.warnings.contains(line) { result.warnings.append(line) }
  }
}

extension Item {
  fileprivate init(_ picture: Picture, filling box: Rect) {
    var picture = picture
    let scale = box.width / Double(picture.width)
    picture.frame = Affine(
      across: Point(x: 1, y: 0), down: Point(x: 0, y: box.height / Double(picture.height) / scale))
    self.init(.picture(picture), transform: Transform(scale: scale, offset: box.origin))
  }
}

extension Picture {
  /// The clearest picture that looks like this opaque one on white.
  fileprivate var withoutWhite: Picture {
    with(
      pixels: pixels.map { pixel in
        let white = min(pixel >> 16 & 0xFF, pixel >> 8 & 0xFF, pixel & 0xFF)
        return pixel &- white &* 0x0101_0101
      })
  }
}
