import CX11
import Glibc
import Ink
import POSIXKit

/// The one window of a connection.
///
///     let window = try X11Window(X11Connection(loop: loop), title: "Nibline", ...)
///     window.show(onEvent: { editor.handle($0) }, paint: {
///       window.present(damage) { pixels in draw(into: pixels) }
///       return false
///     })
///     loop.run()
@MainActor package final class X11Window {
  /// The most pixels that `present` shows without a large buffer.
  package static let smallArea: Int = Presenter.smallArea

  package let connection: X11Connection
  package internal(set) var width: Int
  package internal(set) var height: Int
  package var title: String { didSet { if title != oldValue { publishTitle() } } }
  /// The text being typed, if any: set it in `paint`. Meanwhile keys go through the input method,
  /// and give `.text` events too.
  package var textEntry: TextEntry? {
    get { inputMethod.entry }
    set { if !connection.isLost { inputMethod.entry = newValue } }
  }
  /// Whether the window manager is asked to give the window a whole monitor, with no frame.
  package var isFullScreen: Bool = false {
    didSet { if isFullScreen != oldValue { publishFullScreen() } }
  }
  /// Sees each key before anything else, and returns whether it has used it.
  package var takesKeyFirst: ((RawKey) -> Bool)?
  /// The server's number for the window, by which another program's dialog can belong to it.
  package let id: UInt
  /// Makes a window that `hasAlpha` wholly clear, whatever is presented meanwhile.
  package var isBlank: Bool = false {
    didSet {
      if !connection.isLost {
        XClearArea(connection.display, id, 0, 0, 0, 0, isBlank ? False : True)
      }
    }
  }

  let hasAlpha: Bool
  /// Another window, whose keys and focus count as this one's.
  var keyboardWindow: Window?
  /// Sees each event before the window's owner does.
  var observe: (@MainActor (X11Event) -> Void)?
  let pointers: PointerReader
  let inputMethod: InputMethod
  lazy var keyboard: Keyboard = Keyboard(display: connection.display)
  lazy var dropTarget: DropTarget = DropTarget(connection: connection, window: id)
  let resizeSync: ResizeSync?
  private let presenter: Presenter
  private var isShown: Bool = false

  /// Makes the window, which stays hidden until `show`. The desktop matches `className` with the
  /// `StartupWMClass` of the program's entry; the instance name is the same in lower case.
  ///
  /// An overlay has exactly this `frame`, and the window manager leaves it alone.
  package init(
    _ connection: X11Connection, title: String, className: String, frame: Rect,
    isOverlay: Bool = false, hasAlpha: Bool = false
  ) throws(DisplayProblem) {
    self.connection = connection
    self.title = title
    self.hasAlpha = hasAlpha && connection.alphaVisual != nil
    width = Int(frame.width).clamped(to: 1...32_767)
    height = Int(frame.height).clamped(to: 1...32_767)
    id = connection.makeWindow(
      Rect(x: frame.minX, y: frame.minY, width: Double(width), height: Double(height)),
      hasAlpha: self.hasAlpha, isUnmanaged: isOverlay)
    presenter = try Presenter(connection: connection, window: id, hasAlpha: self.hasAlpha)
    pointers = PointerReader(connection: connection, window: id)
    inputMethod = InputMethod(connection: connection, window: id)
    resizeSync = ResizeSync(connection: connection, window: id)
    let mask = ExposureMask | StructureNotifyMask | FocusChangeMask | KeyPressMask | KeyReleaseMask
    XSelectInput(connection.display, id, mask | pointers.coreMask)
    introduce(className: className)
    publishTitle()
  }

  package var bounds: Rect { Rect(width: Double(width), height: Double(height)) }

  /// It asks the server.
  package var originOnScreen: Point {
    guard !connection.isLost else { return .zero }
    var x: Int32 = 0
    var y: Int32 = 0
    var child: Window = 0
    XTranslateCoordinates(connection.display, id, connection.root, 0, 0, &x, &y, &child)
    return Point(x: Double(x), y: Double(y))
  }

  /// Shows the window. From then on each turn of the loop gives the waiting events to `onEvent`,
  /// and then calls `paint` once, which returns true to have another turn without sleeping.
  package func show(
    onEvent: @escaping @MainActor (X11Event) -> Void, paint: @escaping @MainActor () -> Bool
  ) {
    isShown = true
    XMapWindow(connection.display, id)
    XFlush(connection.display)
    connection.onSettingsChange = { onEvent(.settingsChanged($0)) }
    var watch: EventLoop.Token? = connection.loop.watch(XConnectionNumber(connection.display)) {}
    connection.loop.beforeSleep { [self] in
      guard watch != nil else { return false }
      takeEvents(emit: onEvent)
      let isBusy = !connection.isLost && paint()
      resizeSync?.notePainted()
      let hasEvents = connection.flush()
      guard connection.isLost else { return isBusy || hasEvents }
      connection.loop.cancel(watch)
      watch = nil
      onEvent(.connectionLost)
      return false
    }
  }

  /// Takes the window off the screen, as before a wait at exit.
  package func hide() {
    guard !connection.isLost else { return }
    isShown = false
    XWithdrawWindow(connection.display, id, connection.screen)
    XFlush(connection.display)
  }

  /// Has `compose` fill every pixel of `area`, rounded outwards and cut to the window, and shows
  /// them. It is not called for an empty area.
  package func present(_ area: Rect, compose: (LentPixels) -> Void) {
    let area = area.integral.intersection(bounds)
    if !area.isEmpty, !isBlank, !connection.isLost { presenter.present(area, compose: compose) }
  }

  package func setMinimumSize(width: Int, height: Int) {
    guard !connection.isLost else { return }
    var hints = XSizeHints()
    hints.flags = PMinSize
    hints.min_width = Int32(clamping: width)
    hints.min_height = Int32(clamping: height)
    XSetWMNormalHints(connection.display, id, &hints)
  }

  /// Sets the icon, in as many sizes as there are images.
  package func setIcon(_ images: [X11Image]) {
    let numbers = images.flatMap { [UInt($0.width), UInt($0.height)] + $0.straightPixels }
    connection.setProperty(connection.atoms[.icon], of: id, type: .cardinalType, numbers: numbers)
  }

  /// Asks the window manager for a dark or a light frame.
  package func setDarkFrame(_ isDark: Bool) {
    setText(isDark ? "dark" : "light", as: connection.atoms[.themeVariant])
  }

  package func setCursor(_ cursor: X11Cursor) {
    if !connection.isLost { XDefineCursor(connection.display, id, cursor.id) }
  }

  private func introduce(className: String) {
    let atoms = connection.atoms
    var hints = XWMHints()
    hints.flags = InputHint
    hints.input = True
    var names = XClassHint(res_name: strdup(className.lowercased()), res_class: strdup(className))
    // This also sets the machine's name, without which the process id means nothing.
    XSetWMProperties(connection.display, id, nil, nil, nil, 0, nil, &hints, &names)
    free(names.res_name)
    free(names.res_class)
    connection.setProperty(
      atoms[.processID], of: id, type: .cardinalType, numbers: [UInt(getpid())])
    var protocols = [atoms[.deleteWindow], atoms[.ping]]
    if resizeSync != nil { protocols.append(atoms[.syncRequest]) }
    connection.setProperty(atoms[.protocols], of: id, type: .atomType, numbers: protocols)
    connection.setProperty(
      atoms[.dragAware], of: id, type: .atomType, numbers: [DropTarget.version])
  }

  /// A window sets its own state until it is shown, and from then on asks.
  private func publishFullScreen() {
    guard !connection.isLost else { return }
    let fullScreen = connection.atoms[.fullScreen]
    if isShown {
      let fromProgram: UInt = 1
      connection.tellWindowManager(
        .state, [isFullScreen ? 1 : 0, fullScreen, 0, fromProgram], about: id)
    } else {
      connection.setProperty(
        connection.atoms[.state], of: id, type: .atomType, numbers: isFullScreen ? [fullScreen] : []
      )
    }
  }

  private func publishTitle() {
    setText(title, as: connection.atoms[.title])
    setText(title, as: .legacyTitle)
  }

  private func setText(_ text: String, as name: Atom) {
    connection.setProperty(
      name, of: id, type: connection.atoms[.utf8String], bytes: ArraySlice(text.utf8))
  }
}
