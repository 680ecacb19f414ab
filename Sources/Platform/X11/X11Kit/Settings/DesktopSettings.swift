import Ink

/// What the desktop asks of every program.
package struct DesktopSettings: Equatable, Sendable {
  /// What the desktop portal says, which comes over D-Bus and not from the X server.
  package struct PortalPreferences: Equatable, Sendable {
    /// Nil is no preference.
    package var isDark: Bool?
    package var hasHighContrast: Bool = false
    package var hasReducedMotion: Bool = false

    package init() {}
  }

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
    package var portal: PortalPreferences = PortalPreferences()

    package init() {}
  }

  /// Screen pixels to one pixel at 96 dots an inch, from 0.5 to 8.
  package let scale: Double
  /// How much larger than usual text should be, on top of `scale`, from 1 to 3.
  package let textScale: Double
  package let prefersDark: Bool
  package let prefersHighContrast: Bool
  package let prefersReducedMotion: Bool

  package init(_ sources: Sources) {
    let daemon = XSettings(sources.daemon)
    func fromFile(_ key: String) -> String? { Self.value(of: key, in: sources.gtkSettings) }
    let variable = sources.themeVariable.flatMap { $0.isEmpty ? nil : $0 }
    let theme = variable ?? daemon.strings["Net/ThemeName"] ?? fromFile("gtk-theme-name") ?? ""
    let font = daemon.strings["Gtk/FontName"] ?? fromFile("gtk-font-name") ?? ""
    let animations =
      daemon.integers["Gtk/EnableAnimations"].map(String.init) ?? fromFile("gtk-enable-animations")
    scale = Self.scale(daemon: daemon, resources: sources.resources).clamped(to: 0.5...8)
    textScale = Self.textScale(font: font).clamped(to: 1...3)
    prefersDark =
      (variable == nil ? Self.statedDarkness(sources) : nil) ?? Self.isDark(theme: theme)
    prefersHighContrast =
      sources.portal.hasHighContrast
      || theme.lowercased().filter(\.isLetter).hasPrefix("highcontrast")
    prefersReducedMotion =
      sources.portal.hasReducedMotion || animations == "0" || animations?.lowercased() == "false"
  }

  /// Desktops give a whole factor, and the rest of the scale as the density of text.
  private static func scale(daemon: XSettings, resources: String) -> Double {
    func density(_ name: String) -> Double? {
      daemon.integers[name].flatMap { $0 > 0 ? Double($0) / 1024 / 96 : nil }
    }
    let factor = Double(max(daemon.integers["Gdk/WindowScalingFactor"] ?? 1, 1))
    if factor > 1, let rest = density("Gdk/UnscaledDPI") { return factor * rest }
    let resource = value(of: "Xft.dpi", in: resources, separator: ":")
      .flatMap { Double($0) }.flatMap { $0 > 0 ? $0 / 96 : nil }
    let stated = density("Xft/DPI") ?? density("Gdk/UnscaledDPI") ?? resource ?? 1
    // GNOME and KDE count the factor into this density, and Xfce does not.
    return stated >= factor ? stated : stated * factor
  }

  /// A font's name ends with its size, as in "Noto Sans Bold 14" or "Sans 20px".
  private static func textScale(font: String) -> Double {
    let usualPoints = 11.0
    guard let size = font.split(whereSeparator: { $0 == " " || $0 == "," }).last,
      let number = Double(size.prefix { $0.isNumber || $0 == "." })
    else { return 1 }
    return number * (size.hasSuffix("px") ? 72 / 96 : 1) / usualPoints
  }

  /// Nil if only the theme's name can tell.
  private static func statedDarkness(_ sources: Sources) -> Bool? {
    if let isDark = sources.portal.isDark { return isDark }
    let background = value(of: "BackgroundNormal", in: sources.kdeGlobals, under: "[Colors:Window]")
    if let rgb = background?.split(separator: ",").compactMap({ Double($0) }), rgb.count >= 3 {
      return 0.299 * rgb[0] + 0.587 * rgb[1] + 0.114 * rgb[2] < 128
    }
    let wish = value(of: "gtk-application-prefer-dark-theme", in: sources.gtkSettings)
    return wish == "1" || wish?.lowercased() == "true" ? true : nil
  }

  /// "Adwaita:dark" and "Mint-Y-Dark-Aqua" are dark, but "Arc-Darker" has only a dark frame.
  private static func isDark(theme: String) -> Bool {
    theme.lowercased().split { !$0.isLetter }.contains {
      $0.hasSuffix("dark") || $0 == "highcontrastinverse"
    }
  }

  private static func value(
    of key: String, in text: String, separator: Character = "=", under section: String? = nil
  ) -> String? {
    var isInSection = section == nil
    for line in text.split(whereSeparator: \.isNewline) {
      if let section, line.first == "[" { isInSection = line == section }
      guard isInSection, line.hasPrefix(key) else { continue }
      let words = line.dropFirst(key.count).split(whereSeparator: \.isWhitespace)
      let rest = words.joined(separator: " ")
      if rest.first == separator { return String(rest.dropFirst().drop(while: \.isWhitespace)) }
    }
    return nil
  }
}
