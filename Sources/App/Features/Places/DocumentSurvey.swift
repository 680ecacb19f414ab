import Document
import Editor
import Ink
import Signing

/// The open document's words and places, found away from the loop.
///
/// The pages that ask for a signature are searched first, and any other once the view is near it.
final class DocumentSurvey: Feature {
  /// This many pages past the view are searched too, so that Tab finds the next blank at once.
  private static let pagesAhead: Int = 3

  private(set) var text: DocumentText?
  /// Places to sign come first, the likeliest at the top.
  private(set) var places: [Place] = [] {
    didSet { placesByName = Dictionary(grouping: places, by: \.name) }
  }

  private let board: Board
  private let jobs: Jobs
  private let document: () -> SignableDocument?
  private var placesByName: [String?: [Place]] = [:]
  private var surveyed: Set<Int> = []
  private let slot = Job.Slot()
  private var hasBegun = false
  private var hasEnded = false
  /// Tells this document's jobs from those of the one before.
  private var generation = Serial()
  private var waiting: [() -> Void] = []

  init(board: Board, jobs: Jobs, document: @escaping () -> SignableDocument?) {
    self.board = board
    self.jobs = jobs
    self.document = document
  }

  /// Whether the words and the places to sign are known, or cannot be.
  var isReady: Bool { hasEnded || document() == nil }

  func drawingWasReplaced() {
    slot.cancel()
    generation = Serial()
    text = nil
    places = []
    surveyed = []
    waiting = []
    hasBegun = false
    hasEnded = false
  }

  func whenReady(_ action: @escaping () -> Void) {
    guard !isReady else { return action() }
    waiting.append(action)
    begin()
  }

  /// Looks at the pages in view. It lets the first of them show before it starts.
  func followView() {
    guard hasBegun || !board.panes.pages.pages.isEmpty else { return }
    begin()
    guard !slot.isBusy, let text, let document = document() else { return }
    let unseen = pagesInView.filter { !surveyed.contains($0) }
    let ahead = (pagesInView.last ?? 0)..<(pagesInView.last ?? 0) + Self.pagesAhead + 1
    let fresh =
      unseen.isEmpty
      ? ahead.clamped(to: board.pages.indices).filter { !surveyed.contains($0) } : unseen
    guard !fresh.isEmpty else { return }
    surveyed.formUnion(fresh)
    jobs.start(replacing: slot) {
      try document.places(onPages: fresh, in: text, progress: $0)
    } then: { [self] in
      places += $0
    }
  }

  /// What its author calls a field, or else what is printed by it once that is known, or its name.
  func title(of field: FormField) -> Wording {
    let place = placesByName[field.name]?.first { $0.page == field.page && $0.box == field.box }
    return Wording(verbatim: field.label ?? place?.label ?? field.name)
  }

  /// A place's box on the sheet.
  func area(of place: Place) -> Rect { toSheet(fromPage: place.page).apply(place.box) }

  func toSheet(fromPage page: Int) -> Transform {
    Transform(offset: board.drawing.backdrop?.pages[page].origin ?? .zero)
  }

  private var pagesInView: [Int] {
    let view = board.viewport.visibleArea
    return board.pages.indices.filter { [pages = board.pages] in pages[$0].intersects(view) }
  }

  private func begin() {
    guard !hasBegun, let document = document() else { return }
    hasBegun = true
    let job = jobs.start(replacing: slot) { [inView = pagesInView] progress in
      let text = try document.text(progress: progress)
      let asking = document.pagesThatAskForSignature(in: text, withHints: true)
      let pages = Set(asking + inView).sorted()
      return (text, pages, try document.places(onPages: pages, in: text, progress: progress))
    } then: { [self] words, pages, found in
      text = words
      surveyed = Set(pages)
      places = found
    }
    job.onEnd = { [self, started = generation] in
      guard generation == started else { return }
      hasEnded = true
      for action in exchange(&waiting, with: []) { action() }
    }
  }
}
