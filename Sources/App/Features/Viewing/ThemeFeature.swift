import Editor

package enum ThemeChoice: String, CaseIterable, Sendable {
  case desktop, light, dark
}

/// The colours of the controls.
final class ThemeFeature: Feature {
  enum Name: String, CommandName { case theme }

  private let theme: Preference<ThemeChoice>

  init(_ theme: Preference<ThemeChoice>) {
    self.theme = theme
  }

  var commands: [MenuSection: [Command]] { [.look: ThemeChoice.allCases.map(choosing)] }

  private func choosing(_ choice: ThemeChoice) -> Command {
    let title =
      switch choice {
      case .desktop: tr("Follow the desktop")
      case .light: tr("Light controls")
      case .dark: tr("Dark controls")
      }
    return Command(Name.theme, item: choice.rawValue, title, isOn: theme.value == choice) {
      self.theme.value = choice
    }
  }
}
