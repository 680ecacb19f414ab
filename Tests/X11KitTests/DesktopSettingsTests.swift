import Testing
import X11Kit

struct DesktopSettingsTests {
  /// Big-endian XSETTINGS: a colour, Xft/DPI = 192 * 1024, and Net/ThemeName = "A-dark".
  private let daemon: [UInt8] = [
    [1, 0, 0, 0, 0, 0, 0, 7, 0, 0, 0, 3],
    [2, 0, 0, 1], Array("C\0\0\0".utf8), [0, 0, 0, 0], [9, 9, 9, 9, 9, 9, 9, 9],
    [0, 0, 0, 7], Array("Xft/DPI\0".utf8), [0, 0, 0, 0], [0, 3, 0, 0],
    [1, 0, 0, 13], Array("Net/ThemeName\0\0\0".utf8), [0, 0, 0, 0],
    [0, 0, 0, 6], Array("A-dark\0\0".utf8),
  ].flatMap { (part: [UInt8]) in part }

  private func settings(_ fill: (inout DesktopSettings.Sources) -> Void) -> DesktopSettings {
    var sources = DesktopSettings.Sources()
    fill(&sources)
    return DesktopSettings(sources)
  }

  /// A little-endian XSETTINGS property.
  private func property(_ numbers: [String: Int] = [:], texts: [String: String] = [:]) -> [UInt8] {
    func number(_ value: Int, size: Int = 4) -> [UInt8] {
      (0..<size).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
    }
    func text(_ value: String, lengthSize: Int) -> [UInt8] {
      number(value.utf8.count, size: lengthSize) + value.utf8
        + number(0, size: -value.utf8.count & 3)
    }
    var bytes = number(0, size: 8) + number(numbers.count + texts.count)
    for (name, value) in numbers {
      bytes += [[0, 0], text(name, lengthSize: 2), number(0), number(value)].joined()
    }
    for (name, value) in texts {
      bytes += [[1, 0], text(name, lengthSize: 2), number(0), text(value, lengthSize: 4)].joined()
    }
    return bytes
  }

  /// The factor, the two densities and the resource, with 0 for one that is not published.
  @Test(arguments: [
    ("Xfce", [2, 0, 0, 0], 2), ("Xfce with a density", [2, 0, 120, 120], 2.5),
    ("Xfce with none", [2, 0, -1, 96], 2), ("GNOME", [2, 96, 192, 192], 2),
    ("GNOME with large text", [2, 120, 240, 240], 2.5),
    ("GNOME with small text", [2, 72, 144, 0], 1.5),
    ("KDE", [1, 144, 0, 144], 1.5), ("KDE over 200%", [2, 120, 0, 240], 2.5),
    ("a factor beside the resource", [2, 0, 0, 192], 2), ("a bad factor", [-3, 0, 0, 0], 1),
  ])
  func scaleAsDesktopsPublishIt(desktop: String, values: [Int], scale: Double) {
    let numbers = [
      "Gdk/WindowScalingFactor": values[0], "Gdk/UnscaledDPI": values[1] * 1024,
      "Xft/DPI": values[2] * 1024,
    ]
    let settings = settings {
      $0.daemon = property(numbers.filter { $0.value != 0 })
      $0.resources = values[3] == 0 ? "" : "Xft.dpi: \(values[3])"
    }
    #expect(settings.scale == scale)
  }

  @Test(arguments: [
    ("Cantarell 11", 1), ("Sans 9", 1), ("Noto Sans,  16.5", 1.5), ("Source Sans 3 Bold 22", 2),
    ("Sans 22px", 1.5), ("Sans", 1), ("Sans 900", 3), ("", 1),
  ])
  func textGrowsWithTheDesktopsFont(font: String, scale: Double) {
    #expect(settings { $0.daemon = property(texts: ["Gtk/FontName": font]) }.textScale == scale)
    #expect(settings { $0.gtkSettings = "gtk-font-name = \(font)" }.textScale == scale)
  }

  @Test(arguments: [
    ("HighContrast", true, false), ("HighContrastInverse", true, true),
    ("High-Contrast", true, false), ("Adwaita-dark", false, true), ("Adwaita", false, false),
  ])
  func highContrastIsATheme(theme: String, isHigh: Bool, isDark: Bool) {
    let settings = settings { $0.daemon = property(texts: ["Net/ThemeName": theme]) }
    #expect(settings.prefersHighContrast == isHigh && settings.prefersDark == isDark)
  }

  @Test(arguments: [
    (Int?.none, "", false), (0, "", true), (1, "gtk-enable-animations=0", false),
    (nil, "gtk-enable-animations=false", true), (nil, "gtk-enable-animations=1", false),
  ])
  func motionIsReducedWhereAnimationsAreOff(published: Int?, file: String, isReduced: Bool) {
    let settings = settings {
      $0.daemon = property(published.map { ["Gtk/EnableAnimations": $0] } ?? [:])
      $0.gtkSettings = file
    }
    #expect(settings.prefersReducedMotion == isReduced)
  }

  @Test(arguments: [
    ("", 1), ("Xcursor.size:\t24\nXft.dpi:\t144\n", 1.5), ("Xft.dpi : 110.4", 110.4 / 96),
    ("Xft.dpiX: 192", 1), ("Xft.dpi: nan", 1), ("Xft.dpi: -1", 1), ("Xft.dpi: 1e99", 8),
  ])
  func scaleFromResources(resources: String, scale: Double) {
    #expect(settings { $0.resources = resources }.scale == scale)
  }

  @Test func theDaemonOutranksResourcesAndTheThemeInFiles() {
    let settings = settings {
      $0.daemon = daemon
      $0.resources = "Xft.dpi: 96"
      $0.gtkSettings = "gtk-theme-name=Light"
    }
    #expect(settings.scale == 2 && settings.prefersDark)
  }

  @Test func aPropertyCutShortKeepsItsWholeSettings() {
    for count in 0..<daemon.count {
      let settings = settings { $0.daemon = Array(daemon.prefix(count)) }
      #expect(settings.scale == (count < 52 ? 1 : 2) && !settings.prefersDark)
    }
  }

  @Test(arguments: [
    ("Adwaita:dark", true), ("Mint-Y-Dark-Aqua", true), ("BreezeDark", true), ("Adwaita", false),
    ("Arc-Darker", false),
  ])
  func theThemeVariableOutranksTheDaemon(theme: String, isDark: Bool) {
    let settings = settings {
      $0.themeVariable = theme
      $0.daemon = daemon
    }
    #expect(settings.prefersDark == isDark)
  }

  @Test(arguments: [
    ("[Settings]\r\ngtk-application-prefer-dark-theme = true\r\n", true),
    ("gtk-application-prefer-dark-theme=0", false), ("gtk-theme-name=Yaru-dark", true),
    ("#gtk-theme-name=Yaru-dark", false),
  ])
  func gtkSettings(text: String, isDark: Bool) {
    #expect(settings { $0.gtkSettings = text }.prefersDark == isDark)
  }

  @Test(arguments: [("42,46,50", true), ("239,240,241", false), ("42", false)])
  func kdeGoesByTheWindowColour(color: String, isDark: Bool) {
    let text = "[Colors:View]\nBackgroundNormal=0,0,0\n[Colors:Window]\nBackgroundNormal=\(color)"
    #expect(settings { $0.kdeGlobals = text }.prefersDark == isDark)
  }

  @Test func thePortalOutranksTheThemeButNotTheVariable() {
    #expect(settings { $0.portal.isDark = true }.prefersDark)
    func withDarkTheme(portal: Bool?, variable: String? = nil) -> Bool {
      settings {
        $0.daemon = daemon
        $0.portal.isDark = portal
        $0.themeVariable = variable
      }.prefersDark
    }
    #expect(withDarkTheme(portal: nil))
    #expect(!withDarkTheme(portal: false))
    #expect(!withDarkTheme(portal: true, variable: "Adwaita"))
    #expect(settings { $0.portal.hasHighContrast = true }.prefersHighContrast)
    #expect(settings { $0.portal.hasReducedMotion = true }.prefersReducedMotion)
  }
}
