import ImageKit
import Ink
import POSIXKit
import Synchronization

/// Reads the print in pictures of one document's pages, with Tesseract as a child process.
///
/// One language takes half the time of four. So a page is read in that of the page before, at first
/// the user's, and again only if its words turn out to be another's.
final class Tesseract: Sendable {
  /// 200 pixels to the inch.
  static let pixelsPerPoint: Double = 200 / 72
  private static let program: String = "tesseract"

  /// What errors call the document.
  private let name: String
  private let language: Mutex<PrintLanguage>
  private let missing = Mutex<Set<PrintLanguage>>([])

  init(name: String) {
    self.name = name
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].lazy.compactMap(environmentValue).first {
      !$0.isEmpty
    }
    language = Mutex(PrintLanguage(locale: locale ?? ""))
  }

  /// A line for each language that was wanted and is not installed.
  var warnings: [String] {
    missing.withLock { $0.map(\.package).sorted() }.map {
      "\(name): " + localized("its print would be read better with the package \($0)")
    }
  }

  /// The words in points. `map` is of the same page, and shows which of its lines to leave out.
  ///
  /// - Throws: `FileProblem`, or `Cancelled`.
  func read(_ picture: GrayImage, map: InkMap, progress: Progress) throws -> [ReadWord] {
    guard ChildProcess.isInstalled(Self.program) else {
      throw lacking(package: "tesseract-ocr")
    }
    let file = picture.erasing(
      Self.blankLines(on: map, scale: Double(picture.width) / map.bounds.width)
    ).pgm
    var tried = language.withLock { $0 }
    var words = try read(file, in: tried, progress: progress)
    if words == nil, tried != .english {
      tried = .english
      words = try read(file, in: tried, progress: progress)
    }
    guard let words else {
      throw lacking(package: tried.package)
    }
    guard let own = PrintLanguage(of: words.filter(\.isSure).map(\.word.text)), own != tried,
      let better = try read(file, in: own, progress: progress)
    else { return words }
    language.withLock { $0 = own }
    return better
  }

  private func lacking(package: String) -> FileProblem {
    FileProblem(file: name, cause: localized("reading a scan needs the package \(package)"))
  }

  /// Nil if the language is not installed.
  private func read(
    _ file: [UInt8], in language: PrintLanguage, inUnevenLight: Bool = false, progress: Progress
  ) throws -> [ReadWord]? {
    guard !missing.withLock({ $0.contains(language) }) else { return nil }
    // Its own threads only slow it down. Mode 11 looks for words anywhere, and not for columns.
    let command = [
      "env", "OMP_THREAD_LIMIT=1", Self.program, "-", "-", "-l", language.rawValue, "--psm", "11",
      "--dpi", "200", "-c", "tessedit_create_tsv=1",
    ]
    let sauvola = inUnevenLight ? ["-c", "thresholding_method=2"] : []
    let result = try ChildProcess(command + sauvola, input: file).wait(progress: progress)
    if result.status == 0 {
      let words = ReadWord.words(inTable: result.output, pixelsPerPoint: Self.pixelsPerPoint)
      // One threshold for the whole page turns the grain of a shadow into doubtful words.
      let sure = words.count(where: \.isSure)
      guard !inUnevenLight, sure > 0, 2 * sure < words.count,
        let again = try read(file, in: language, inUnevenLight: true, progress: progress),
        again.count(where: \.isSure) > sure
      else { return words }
      return again
    }
    // Untranslated: Tesseract's own words.
    guard result.errors.contains("Failed loading language") else {
      let reason =
        result.errors.split(separator: "\n").last.map(String.init)
        ?? localized("status \(result.status)")
      throw FileProblem(file: name, cause: localized("\(Self.program) failed (\(reason))"))
    }

    missing.withLock { _ = $0.insert(language) }
    return nil
  }

  /// The lines to write on, and the sides of cells, in pixels. Tesseract would read letters into
  /// their dots, join them to their labels, and pass over a word that is boxed in closely.
  private static func blankLines(on map: InkMap, scale: Double) -> [Rect] {
    let step: Double = 20
    func level(from start: Double, to end: Double, top: Double, bottom: Double) -> [Rect] {
      // A crooked line is covered in steps.
      stride(from: start, to: end, by: step).map {
        Rect(minX: $0, minY: top, maxX: min($0 + step, end), maxY: bottom)
      }
    }
    let rules = map.rulesAndSquares().rules
    let blanks = map.blanks(on: rules)
    let floors = blanks.flatMap { blank -> [Rect] in
      guard let rule = blank.rule?.box, blank.box.width > 1.5 * step else { return [] }
      // Its first dot may be half of a colon.
      return level(
        from: blank.box.minX + 2, to: blank.box.maxX - 1, top: rule.minY - 1,
        bottom: rule.maxY + 0.5)
    }
    let sides = Set(blanks.compactMap(\.cell)).flatMap { cell in
      level(from: cell.minX, to: cell.maxX, top: cell.minY - 3, bottom: cell.minY + 0.3)
        + [cell.minX - 0.5, cell.maxX + 1].map {
          Rect(minX: $0 - 1.7, minY: cell.minY, maxX: $0 + 1.7, maxY: cell.maxY)
        }
    }
    return (floors + sides).map {
      Transform(scale: scale).apply($0.offset(by: Point(x: 0, y: map.lift(at: $0.center.x))))
    }
  }
}
