import Document
import Editor
import Ink
import POSIXKit
import Signing

/// The open document's words and places, found away from the loop and only as they are needed.
///
/// The pages in view come first, then a sure place to sign, and then the pages just ahead.
final class DocumentSurvey: Feature {
  /// This many pages past the view are searched too, so that Tab finds the next blank at once.
  private static let pagesAhead: Int = 3

  /// Nil until `readText` has had some.
  private(set) var text: DocumentText?
  private(set) var isReadingText = false
  /// Page by page as they were found, and within a page in reading order.
  private(set) var places: [Place] = [] {
    didSet { placesByName = Dictionary(grouping: places, by: \.name) }
  }

  private let board: Board
  private let jobs: Jobs
  private let notices: Notices
  private let document: () -> SignableDocument?
  private var finder: PlaceFinder?
  private var placesByName: [String?: [Place]] = [:]
  /// The pages whose places are in `places`, and those that a job has been started for.
  private var surveyed: Set<Int> = []
  private var requested: Set<Int> = []
  private var hasSearched = false
  /// Once the user has cancelled reading, it waits until they ask for it.
  private var readsScansInView = true
  private var warnings: [String] = []
  private let slot = Job.Slot()
  private var isBusy = false
  private var waiting: [() -> Void] = []

  init(board: Board, jobs: Jobs, notices: Notices, document: @escaping () -> SignableDocument?) {
    self.board = board
    self.jobs = jobs
    self.notices = notices
    self.document = document
  }

  /// Whether the places in view are known, or cannot be.
  var isReady: Bool {
    finder == nil
      || pagesInView.allSatisfy { surveyed.contains($0) || requested.contains($0) && !isBusy }
  }

  func drawingWasReplaced() {
    slot.cancel()
    finder = document().map(PlaceFinder.init)
    text = nil
    isReadingText = false
    places = []
    surveyed = []
    requested = []
    hasSearched = false
    readsScansInView = true
    warnings = []
    isBusy = false
    waiting = []
  }

  func whenReady(_ action: @escaping () -> Void) {
    guard !isReady else { return action() }
    whenFree { [self] in
      survey(pagesInView, withScans: readsScansInView)
      whenFree(action)
    }
  }

  /// Looks at the pages in view. It lets the first of them show before it starts.
  func followView() {
    guard !isBusy, let finder, !requested.isEmpty || !board.panes.pages.pages.isEmpty else {
      return
    }
    let inView = pagesInView
    survey(inView, withScans: readsScansInView)
    if !isBusy, !exchange(&hasSearched, with: true) {
      run { [first = board.pageInView] in
        try finder.search(from: first, withScans: false, progress: $0)
      }
    }
    let last = inView.last ?? 0
    if !isBusy {
      survey(
        Array((last..<last + Self.pagesAhead + 1).clamped(to: board.pages.indices)),
        withScans: false)
    }
  }

  /// Goes through the pages that have not been looked at, until one has a sure place to sign.
  func searchOn(withScans: Bool, then action: @escaping () -> Void) {
    guard let finder, surveyed.count < board.pages.count else { return action() }
    whenFree { [self] in
      let rest = board.pages.indices.filter { !surveyed.contains($0) }
      run(tr("Looking for a place to sign…")) { [first = board.pageInView] in
        try finder.search(among: rest, from: first, withScans: withScans, progress: $0)
      } then: {
        if $0 != nil { action() }
      }
    }
  }

  /// Gets the document's own words, and then those of its scans. It calls back after each.
  func readText(onChange: @escaping () -> Void) {
    guard let finder, !isReadingText else { return }
    isReadingText = true
    func read(withScans: Bool, then finish: @escaping (_ isRead: Bool) -> Void) {
      run(withScans ? tr("Reading the print…") : nil) {
        try finder.reader.text(withScans: withScans, progress: $0)
      } then: { [self] in
        text = $0 ?? text
        finish($0 != nil)
      }
    }
    func finish() {
      isReadingText = false
      onChange()
    }
    whenFree {
      read(withScans: false) { isRead in
        guard isRead, finder.reader.hasUnreadScans else { return finish() }
        onChange()
        // What was read before Cancel can still be searched.
        read(withScans: true) { $0 ? finish() : read(withScans: false) { _ in finish() } }
      }
    }
  }

  /// What its author calls a field, or else what is printed by it once that is known, or its name.
  func title(of field: FormField) -> Wording {
    Wording(verbatim: field.label ?? place(of: field)?.label ?? field.name)
  }

  func place(of field: FormField) -> Place? {
    placesByName[field.name]?.first { $0.page == field.page && $0.box == field.box }
  }

  /// A place's box on the sheet.
  func area(of place: Place) -> Rect { toSheet(fromPage: place.page).apply(place.box) }

  func toSheet(fromPage page: Int) -> Transform {
    Transform(offset: board.drawing.backdrop?.pages[page].origin ?? .zero)
  }

  // MARK: One job at a time

  private var pagesInView: [Int] {
    let view = board.viewport.visibleArea
    return board.pages.indices.filter { [pages = board.pages] in pages[$0].intersects(view) }
  }

  /// Only a scan takes long enough to need a notice, with Cancel.
  private func survey(_ pages: [Int], withScans: Bool) {
    let unread = pages.filter { finder?.reader.isKnownScan($0) == true }
    let fresh = pages.filter {
      !surveyed.contains($0) && !requested.contains($0) && (withScans || !unread.contains($0))
    }
    guard let finder, !fresh.isEmpty else { return }
    requested.formUnion(fresh)
    run { progress in
      let scans = try finder.reader.scans(among: fresh, progress: progress)
      _ = try finder.places(onPages: fresh.filter { !scans.contains($0) }, progress: progress)
      return scans
    } then: { [self] scans in
      guard let scans, !scans.isEmpty else { return }
      guard withScans else { return requested.subtract(scans) }
      run(tr("Reading the print…")) {
        try finder.places(onPages: scans, progress: $0)
      } then: { [self] in
        readsScansInView = $0 != nil
      }
    }
  }

  private func whenFree(_ action: @escaping () -> Void) {
    if isBusy { waiting.append(action) } else { action() }
  }

  /// `finish` gets nil if the work failed or was cancelled. What it found until then is kept.
  private func run<Value: Sendable>(
    _ title: Wording? = nil, _ work: @escaping @Sendable (Progress) throws -> Value,
    then finish: @escaping (Value?) -> Void = { _ in }
  ) {
    isBusy = true
    var result: Value?
    let job = jobs.start(title, replacing: slot, work) { result = $0 }
    job.onEnd = { [self, started = finder] in
      guard let finder, finder === started else { return }
      isBusy = false
      let found = finder.known.filter { !surveyed.contains($0.key) }.sorted { $0.key < $1.key }
      surveyed.formUnion(found.map(\.key))
      if !found.isEmpty { places += found.flatMap(\.value) }
      let known = exchange(&warnings, with: finder.reader.warnings)
      notices.warn(warnings.filter { !known.contains($0) })
      finish(result)
      while !isBusy, !waiting.isEmpty { waiting.removeFirst()() }
    }
  }
}
