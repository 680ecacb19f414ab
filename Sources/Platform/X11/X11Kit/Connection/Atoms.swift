import CX11
import Glibc

enum AtomName: String, CaseIterable {
  case utf8String = "UTF8_STRING"
  case protocols = "WM_PROTOCOLS"
  case deleteWindow = "WM_DELETE_WINDOW"
  case ping = "_NET_WM_PING"
  case processID = "_NET_WM_PID"
  case clientList = "_NET_CLIENT_LIST"
  case activeWindow = "_NET_ACTIVE_WINDOW"
  case title = "_NET_WM_NAME"
  case icon = "_NET_WM_ICON"
  case state = "_NET_WM_STATE"
  case fullScreen = "_NET_WM_STATE_FULLSCREEN"
  case syncRequest = "_NET_WM_SYNC_REQUEST"
  case syncCounter = "_NET_WM_SYNC_REQUEST_COUNTER"
  case themeVariant = "_GTK_THEME_VARIANT"

  case manager = "MANAGER"
  case settings = "_XSETTINGS_SETTINGS"

  case inputMethodMessage = "_XIM_PROTOCOL"
  case inputMethodMessagePart = "_XIM_MOREDATA"

  case pressure = "Abs Pressure"
  case wacomToolType = "Wacom Tool Type"

  case clipboard = "CLIPBOARD"
  case clipboardManager = "CLIPBOARD_MANAGER"
  case saveTargets = "SAVE_TARGETS"
  case targets = "TARGETS"
  case timestamp = "TIMESTAMP"
  case multiple = "MULTIPLE"
  case incremental = "INCR"
  case transfer = "_NIBLINE_TRANSFER"

  case dragAware = "XdndAware"
  case dragEnter = "XdndEnter"
  case dragPosition = "XdndPosition"
  case dragStatus = "XdndStatus"
  case dragDrop = "XdndDrop"
  case dragFinished = "XdndFinished"
  case dragTypes = "XdndTypeList"
  case dragSelection = "XdndSelection"
  case dragCopy = "XdndActionCopy"
  case uriList = "text/uri-list"
}

/// The server's numbers for names. All the fixed ones are fetched in one round trip.
struct Atoms {
  /// The selection that the XSETTINGS daemon of this screen owns.
  let settingsSelection: Atom
  private let display: OpaquePointer
  private let known: [AtomName: Atom]

  init(display: OpaquePointer) {
    let names = AtomName.allCases.map(\.rawValue) + ["_XSETTINGS_S\(XDefaultScreen(display))"]
    let atoms = Self.intern(names, on: display)
    self.display = display
    known = Dictionary(uniqueKeysWithValues: zip(AtomName.allCases, atoms))
    settingsSelection = atoms[names.count - 1]
  }

  subscript(name: AtomName) -> Atom { known[name, default: 0] }

  func named(_ names: [String]) -> [Atom] { Self.intern(names, on: display) }

  func name(of atom: Atom) -> String? {
    guard atom != 0, let name = XGetAtomName(display, atom) else { return nil }
    defer { XFree(name) }
    return String(cString: name)
  }

  private static func intern(_ names: [String], on display: OpaquePointer) -> [Atom] {
    var strings = names.map { strdup($0) }
    defer { for string in strings { free(string) } }
    var atoms = [Atom](repeating: 0, count: names.count)
    XInternAtoms(display, &strings, Int32(names.count), False, &atoms)
    return atoms
  }
}

/// The protocol's own atoms, whose macros Swift does not import.
extension Atom {
  static let atomType: Atom = 4
  static let cardinalType: Atom = 6
  static let integerType: Atom = 19
  static let resourceManager: Atom = 23
  static let legacyTitle: Atom = 39
}
