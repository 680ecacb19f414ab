import Document
import Editor
import Ink
import Signing

/// The commands for signing, and the marks on the places that wait for a signature.
final class SigningFeature: Feature {
  enum Name: String, CommandName {
    case signatures, newSignature, guestSignature, typeSignature, importSignature, nextPlace
    case date, dateFormat, tick
  }

  static let drawKey: Shortcut = .controlShift("n")
  static let typeKey: Shortcut = .controlShift("t")

  private let board: Board
  private let drawer: Drawer
  private let popups: Popups
  private let notices: Notices
  private let focus: Focus

  private let survey: DocumentSurvey
  private let dates: Dates
  private let library: SignatureLibrary
  private let filler: PlaceFiller
  private let stamper: Stamper
  private let content: SignatureDrawer
  private let marks: PlaceMarks

  init(
    _ services: Services, survey: DocumentSurvey, board: Board, drawer: Drawer, window: WindowState,
    choices: Preference<SigningChoices>
  ) {
    self.board = board
    self.drawer = drawer
    popups = window.popups
    notices = window.notices
    focus = window.focus
    self.survey = survey
    dates = Dates(format: choices[\.dateFormat], write: services.today)
    library = SignatureLibrary(
      store: services.signatures, board: board, choices: choices)
    filler = PlaceFiller(survey: survey, board: board, library: library, dates: dates)
    stamper = Stamper(board: board, library: library, filler: filler, notices: notices)
    content = SignatureDrawer(stamper: stamper)
    marks = PlaceMarks(filler: filler, library: library, survey: survey, board: board)
    library.onPlaced = { [notices] in notices.tell(tr("The signature is placed.")) }
  }

  var commands: [MenuSection: [Command]] {
    let isOpen = board.isDocument
    var isHoldingDate = false
    var isHoldingTick = false
    if case .date = stamper.held { isHoldingDate = true }
    if case .tick = stamper.held { isHoldingTick = true }
    return [
      .sign: [
        Command(
          Name.signatures, tr("Signatures"), Shortcut("b"), icon: .signature,
          isOn: drawer.isShowing(content)
        ) { [self] in if drawer.isShowing(content) { drawer.close(content) } else { openDrawer() }
        },
        Command(Name.newSignature, tr("New signature…"), Self.drawKey) { self.add(.draw) },
        Command(Name.typeSignature, tr("Type one…"), Self.typeKey) { self.add(.type) },
        Command(Name.importSignature, tr("From a scan…")) { self.add(.importFile) },
        Command(Name.guestSignature, tr("A guest signs once…"), isEnabled: isOpen) {
          self.add(.drawOnce)
        },
        Command(
          Name.nextPlace, tr("Next place"), Shortcut(.function(6)),
          icon: "M12 3.5 L12 14.5 M7.5 10 L12 14.5 L16.5 10 M4.5 19.5 L19.5 19.5",
          isEnabled: isOpen,
          ends: .drag, run: goToNextPlace),
        Command(
          Name.date, tr("Date"), Shortcut("d"),
          icon: "R4.5 6 15 14 2 M4.5 10.5 L19.5 10.5 M8.5 3.5 L8.5 7.5 M15.5 3.5 L15.5 7.5",
          isEnabled: isOpen, isOn: isHoldingDate, run: date),
        Command(Name.dateFormat, tr("Date format…")) {
          self.popups.present(DateFormatList(self.dates))
        },
        Command(
          Name.tick, tr("Tick"), Shortcut("v"), icon: .tick, isEnabled: isOpen, isOn: isHoldingTick
        ) { [self] in
          stamper.pickUp(.tick(board.pens.value.pen.color))
        },
      ]
    ]
  }

  /// On the place that Next went to, touchpad mode means signing it, and not writing near it.
  func intercept(_ shortcut: Shortcut, focused: Widget?) -> Bool {
    guard shortcut == TouchpadMode.shortcut, let place = filler.current,
      focused?.name == marks.name(of: place)
    else { return false }
    filler.signByFinger(place)
    return true
  }

  /// Enter places the stamp: in the place that Next went to, if that is in view.
  func handle(_ shortcut: Shortcut) -> Bool {
    guard shortcut.key == .enter, let stamp = board.stamp else { return false }
    let place = filler.current.flatMap { place -> Place? in
      filler.isFree(place) && survey.area(of: place).intersects(board.viewport.visibleArea)
        ? place : nil
    }
    stamp.place(
      at: place.map { survey.area(of: $0).center } ?? board.placeForNewInk, on: board.context)
    return true
  }

  func drawingWasReplaced() {
    filler.forget()
    library.forgetDocument()
    if board.isDocument { library.ask(.list) }
  }

  func update(in layout: Layout) {
    guard board.isDocument else { return }
    library.noteResizing()
    survey.followView()
    marks.update()
  }

  func widgets(in context: SceneContext) -> [Widget] {
    // The other tools find the page bare, to write on by hand.
    let showsPlaces = board.stamp != nil || board.tool == .fill
    return showsPlaces && !survey.places.isEmpty ? [marks.widget(in: context)] : []
  }

  private func openDrawer() {
    drawer.open(content)
    library.ask(.list)
  }

  /// On a document, the new signature is picked up at once.
  private func add(_ request: SignatureRequest) {
    library.ask(request) { [self] in
      if board.isDocument { stamper.pickUp($0) } else { drawer.open(content) }
    }
  }

  private func goToNextPlace() {
    filler.goToNext { [self] place in
      guard let place else {
        notices.post(Notice(tr("No place to sign is left. A signature can go anywhere by hand.")))
        return
      }
      // A field or a text would keep Enter for itself.
      if board.stamp == nil { board.take(.fill) }
      focus.request(marks.name(of: place))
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
