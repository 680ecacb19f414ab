import CX11
import POSIXKit

/// Reads the desktop's settings, and again whenever the X resources or the daemon's change.
@MainActor final class SettingsWatcher {
  private(set) lazy var settings: DesktopSettings = read()
  var portalPreferences: DesktopSettings.PortalPreferences = .init() {
    didSet { if portalPreferences != oldValue, !connection.isLost { refresh() } }
  }
  private unowned let connection: X11Connection
  private var daemon: Window = 0

  init(connection: X11Connection) {
    self.connection = connection
    // A daemon that starts says so in a message to those who watch the root's structure.
    connection.listen(to: connection.root, mask: PropertyChangeMask | StructureNotifyMask) {
      [unowned self] event in
      let isNewDaemon =
        event.type == ClientMessage && event.xclient.message_type == self.connection.atoms[.manager]
      if isNewDaemon || event.type == PropertyNotify && event.xproperty.atom == .resourceManager {
        refresh()
      }
    }
  }

  private func refresh() {
    let new = read()
    guard new != settings else { return }
    settings = new
    connection.onSettingsChange?(new)
  }

  private func read() -> DesktopSettings {
    var sources = DesktopSettings.Sources()
    let resources = connection.property(.resourceManager, of: connection.root)
    sources.resources = String(decoding: resources?.bytes ?? [], as: UTF8.self)
    connection.stopListening(to: daemon)
    daemon = XGetSelectionOwner(connection.display, connection.atoms.settingsSelection)
    if daemon != 0 {
      connection.listen(to: daemon, mask: PropertyChangeMask | StructureNotifyMask) {
        [unowned self] _ in refresh()
      }
      sources.daemon = connection.property(connection.atoms[.settings], of: daemon)?.bytes ?? []
    }
    sources.portal = portalPreferences
    sources.themeVariable = environmentValue("GTK_THEME")
    sources.gtkSettings = ["gtk-4.0/settings.ini", "gtk-3.0/settings.ini"]
      .map(Self.configuration).joined(separator: "\n")
    if environmentValue("XDG_CURRENT_DESKTOP")?.split(separator: ":").contains("KDE") == true {
      sources.kdeGlobals = Self.configuration("kdeglobals")
    }
    return DesktopSettings(sources)
  }

  /// The text of another program's file in the user's configuration folder, or nothing.
  private static func configuration(_ name: String) -> String {
    guard let folder = UserFolder.config.path("")?.folderPath else { return "" }
    let bytes = try? readFile(folder + "/" + name, limit: 1 << 20)
    return String(decoding: bytes ?? [], as: UTF8.self)
  }
}
