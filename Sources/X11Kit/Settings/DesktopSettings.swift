import Ink

/// What the desktop asks of every program.
package struct DesktopSettings: Equatable, Sendable {
  /// The places where desktops say so, as they were read.
  package struct Sources: Sendable {
    /// The X resources, which hold `Xft.dpi`.
    package var resources: String = ""
    /// The XSETTINGS daemon's property.
    package var daemon: [UInt8] = []
    /// `$GTK_THEME`.
    package var themeVariable: String?
    /// GTK's `settings.ini`.
    package var gtkSettings: String = ""
    /// `kdeglobals`, on KDE only.
    package var kdeGlobals: String = ""

    package init() {}
  }

  /// Screen pixels to one pixel at 96 dots an inch, from 0.5 to 8.
  package let scale: Double
  package let prefersDark: Bool

  package init(_ sources: Sources) {
    let daemon = XSettings(sources.daemon)
    let dotsPerInch = [
      daemon.integers["Xft/DPI"].map { Double($0) / 1024 },
      Self.value(of: "Xft.dpi", in: sources.resources, separator: ":").flatMap { Double($0) },
    ]
    scale = ((dotsPerInch.compactMap { $0 }.first { $0 > 0 } ?? 96) / 96).clamped(to: 0.5...8)
    prefersDark = Self.prefersDark(sources, daemonTheme: daemon.strings["Net/ThemeName"])
  }

  private static func prefersDark(_ sources: Sources, daemonTheme: String?) -> Bool {
    if let theme = sources.themeVariable, !theme.isEmpty { return isDark(theme: theme) }
    let background = value(of: "BackgroundNormal", in: sources.kdeGlobals, under: "[Colors:Window]")
    if let rgb = background?.split(separator: ",").compactMap({ Double($0) }), rgb.count >= 3 {
      return 0.299 * rgb[0] + 0.587 * rgb[1] + 0.114 * rgb[2] < 128
    }
    let wish = value(of: "gtk-application-prefer-dark-theme", in: sources.gtkSettings)
    if wish == "1" || wish?.lowercased() == "true" { return true }
    return isDark(theme: daemonTheme ?? value(of: "gtk-theme-name", in: sources.gtkSettings) ?? "")
  }

  /// "Adwaita:dark" and "Mint-Y-Dark-Aqua" are dark, but "Arc-Darker" has only a dark frame.
  private static func isDark(theme: String) -> Bool {
    theme.lowercased().split { !$0.isLetter }.contains { $0.hasSuffix("dark") }
  }

  private static func value(
    of key: String, in text: String, separator: Character = "=", under section: String? = nil
  ) -> String? {
    var isInSection = section == nil
    for line in text.split(whereSeparator: \.isNewline) {
      if let section, line.first == "[" { isInSection = line == section }
      guard isInSection, line.hasPrefix(key) else { continue }
      let rest = line.dropFirst(key.count).filter { !$0.isWhitespace }
      if rest.first == separator { return String(rest.dropFirst()) }
    }
    return nil
  }
}
