import Document
import Ink
import Signing

/// The open document's words and places, found away from the loop.
///
/// The pages that ask for a signature are searched first, and any other once it is in view.
final class DocumentSurvey: Feature {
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
  private var job: Job?
  private var hasBegun = false
  private var hasEnded = false
  private var waiting: [() -> Void] = []

  init(board: Board, jobs: Jobs, document: @escaping () -> SignableDocument?) {
    self.board = board
    self.jobs = jobs
    self.document = document
  }

  /// Whether the words and the places to sign are known, or cannot be.
  var isReady: Bool { hasEnded || document() == nil }

  func drawingWasReplaced() {
    job.take()?.cancel()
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
    guard job?.isOver != false, let text, let document = document() else { return }
    let view = board.viewport.visibleArea
    let pages = document.backdrop.pages
    let fresh = pages.indices.filter { pages[$0].intersects(view) && !surveyed.contains($0) }
    guard !fresh.isEmpty else { return }
    surveyed.formUnion(fresh)
    job = jobs.start {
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

  private func begin() {
    guard !hasBegun, let document = document() else { return }
    hasBegun = true
    let first = jobs.start { progress in
      let text = try document.text(progress: progress)
      let pages = document.pagesThatAskForSignature(in: text, withHints: true)
      return (text, pages, try document.places(onPages: pages, in: text, progress: progress))
    } then: { [self] words, pages, found in
      text = words
      surveyed = Set(pages)
      places = found
    }
    job = first
    first.onEnd = { [self] in
      guard job === first else { return }
      hasEnded = true
      for action in exchange(&waiting, with: []) { board.afterDrag(action) }
    }
  }
}
