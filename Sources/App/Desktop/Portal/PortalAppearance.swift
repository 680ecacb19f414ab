import BusKit
import X11Kit

/// Follows the colour scheme, contrast and motion that the portal states.
@MainActor final class PortalAppearance {
  private static let group: String = "org.freedesktop.appearance"

  private let connection: X11Connection

  /// The bus keeps it alive.
  @discardableResult
  init(on bus: SessionBus, for connection: X11Connection) {
    self.connection = connection
    let settings = Portal.object("Settings")
    bus.subscribe(to: "SettingChanged", of: settings, first: Self.group) { change in
      self.take { $0 == change[1]?.text ? change[2] : nil }
    }
    bus.call("ReadAll", on: settings, with: [.array(of: "s", [.text(Self.group)])]) { reply in
      self.take { reply?[0]?[Self.group]?[$0] }
    }
  }

  private func take(_ value: (_ key: String) -> Variant?) {
    var chosen = connection.portalPreferences
    if let scheme = value("color-scheme")?.unsigned {
      chosen.isDark = scheme == 1 ? true : scheme == 2 ? false : nil
    }
    if let contrast = value("contrast")?.unsigned { chosen.hasHighContrast = contrast == 1 }
    if let motion = value("reduced-motion")?.unsigned { chosen.hasReducedMotion = motion == 1 }
    connection.portalPreferences = chosen
  }
}
