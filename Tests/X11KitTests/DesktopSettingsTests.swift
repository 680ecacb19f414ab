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

  @Test(arguments: [
    ("", 1), ("Xcursor.size:\t24\nXft.dpi:\t144\n", 1.5), ("Xft.dpi : 110.4", 110.4 / 96),
    ("Xft.dpiX: 192", 1), ("Xft.dpi: nan", 1), ("Xft.dpi: -1", 1), ("Xft.dpi: 1e99", 8),
  ])
  func scaleFromResources(resources: String, scale: Double) {
    #expect(settings { $0.resources = resources }.scale == scale)
  }

  @Test func theDaemonOutranksResourcesAndTheThemeInFiles() {
    let settings = settings {
      ($0.daemon, $0.resources, $0.gtkSettings) = (daemon, "Xft.dpi: 96", "gtk-theme-name=Light")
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
    #expect(settings { ($0.themeVariable, $0.daemon) = (theme, daemon) }.prefersDark == isDark)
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
}
