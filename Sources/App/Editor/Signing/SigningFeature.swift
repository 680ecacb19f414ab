import Document
import Ink
import Signing

/// The commands for signing, and the marks on the places that wait for a signature.
final class SigningFeature: Feature {
  enum Name: String, CommandName {
    case signatures, openDocument, newSignature, typeSignature, importSignature, nextPlace
    case date, dateFormat, tick
  }

  private let board: Board
  private let drawer: Drawer
  private let popups: Popups
  private let notices: Notices
  private let focus: Focus
  private let files: any FileActions
  private let survey: DocumentSurvey
  private let dates: Dates
  private let shelf: SignatureShelf
  private let filler: PlaceFiller
  private let stamper: Stamper
  private let content: SignatureDrawer

  init(
    _ services: Services, survey: DocumentSurvey, board: Board, drawer: Drawer, popups: Popups,
    notices: Notices, focus: Focus, choices: Remembered<SigningChoices>
  ) {
    self.board = board
    self.drawer = drawer
    self.popups = popups
    self.notices = notices
    self.focus = focus
    self.survey = survey
    files = services.files
    dates = Dates(format: choices[\.dateFormat], write: services.today)
    shelf = SignatureShelf(
      store: services.signatures, board: board, widths: choices[\.signatureWidths])
    filler = PlaceFiller(survey: survey, board: board, shelf: shelf, dates: dates)
    stamper = Stamper(board: board, shelf: shelf, filler: filler, notices: notices)
    content = SignatureDrawer(stamper: stamper, survey: survey)
    shelf.onPlaced = { notices.tell(tr("The signature is placed.")) }
  }

  var commands: [MenuSection: [Command]] {
    var isHoldingDate = false
    var isHoldingTick = false
    if case .date = stamper.held { isHoldingDate = true }
    if case .tick = stamper.held { isHoldingTick = true }
    return [
      .sign: [
        Command(
          Name.signatures, tr("Signatures"), Shortcut("b"), icon: .signature,
          toolbar: Toolbar.Place(.panels, .essential), isOn: drawer.isShowing(content)
        ) { [self] in if drawer.isShowing(content) { drawer.close(content) } else { openDrawer() }
        },
        Command(Name.openDocument, tr("Open a document to sign…")) { self.files.open(nil) },
        Command(Name.newSignature, tr("New signature…"), .controlShift("n")) { self.add(.draw) },
        Command(Name.typeSignature, tr("Type one…"), .controlShift("t")) { self.add(.type) },
        Command(Name.importSignature, tr("From a scan…")) { self.add(.importFile) },
        Command(
          Name.nextPlace, tr("Next place"), Shortcut(.function(6)),
          isEnabled: files.document != nil,
          ends: .drag, run: goToNextPlace),
        Command(Name.date, tr("Date"), Shortcut("d"), isOn: isHoldingDate, run: date),
        Command(Name.dateFormat, tr("Date format…")) {
          self.popups.present(DateFormatList(self.dates))
        },
        Command(Name.tick, tr("Tick"), Shortcut("v"), isOn: isHoldingTick) { [self] in
          stamper.pickUp(.tick(board.pens.value.pen.color))
        },
      ]
    ]
  }

  /// Enter places the stamp: in the place that Next went to, if that is in view.
  func handle(_ shortcut: Shortcut) -> Bool {
    guard shortcut.key == .enter, let stamp = board.activity.stamp else { return false }
    let place = filler.current.flatMap { place -> Place? in
      filler.isFree(place) && survey.area(of: place).intersects(board.viewport.visibleArea)
        ? place : nil
    }
    stamp.place(at: place.map { survey.area(of: $0).center } ?? board.placeForNewInk, on: board)
    return true
  }

  func drawingWasReplaced() {
    filler.forget()
    shelf.forgetMarks()
    // An image is as likely to be marked as signed, so the drawer stays as it is.
    guard !board.isOnImage else { return }
    if board.isDocument { openDrawer() } else { drawer.close(content) }
  }

  func layOut(in layout: Layout) {
    shelf.noteResizing()
    if showsPlaces { survey.followView() }
  }

  func widgets(in context: SceneContext) -> [Widget] {
    guard showsPlaces, !survey.places.isEmpty else { return [] }
    return [
      PlaceMarks(
        filler: filler, survey: survey, board: board, layout: context.layout,
        withUnseen: context.isNarrated
      ).widget
    ]
  }

  /// With the drawer shut, the page is left bare, to write on by hand.
  private var showsPlaces: Bool {
    board.isDocument && (drawer.isShowing(content) || stamper.held != nil)
  }

  private func openDrawer() {
    drawer.open(content)
    shelf.ask(.list)
  }

  /// On a document, the new signature is picked up at once.
  private func add(_ request: SignatureRequest) {
    shelf.ask(request) { [self] in if board.isDocument { stamper.pickUp($0) } }
  }

  private func goToNextPlace() {
    if !drawer.isShowing(content) { openDrawer() }
    survey.whenReady { [self] in
      guard let place = filler.goToNext() else {
        notices.post(Notice(tr("No place to sign is left. A signature can go anywhere by hand.")))
        return
      }
      // A field or a text would keep Enter for itself.
      if board.activity.stamp == nil { board.interrupt() }
      if board.tool == .text { board.take(.pen) }
      focus.request(PlaceMarks.name(of: place, in: survey))
    }
  }

  private func date() {
    if let place = filler.placeToDate {
      filler.date(place)
      return notices.tell(tr("The date is added."))
    }
    stamper.pickUp(.date(dates.today(), board.pens.value.pen.color))
  }
}

extension Icon {
  fileprivate static let signature: Icon =
    """
    M3.5 15.5 C8 14 12 7 10.5 4.8 C9 2.8 6.8 8 7.5 14 C7.8 17 9.5 16 11 13.5 C12 11.8 13 11.8 \
    13.2 13.5 C13.4 15.5 14.8 15.3 16 14 C17 13 17.5 15 20.5 14.3 M3.5 20 L20.5 20
    """
}
