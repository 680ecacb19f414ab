import Document
import Editor
import Formats
import Ink

/// The pen's colour and width.
final class PenFeature: Feature {
  enum Name: String, CommandName { case settings, thinner, thicker, color }

  private let board: Board
  private let popups: Popups
  private let notices: Notices
  private let swatchCount: Int
  private let hasColorKeys: Bool

  /// The toolbar has the first few `swatches`. With `hasColorKeys`, digits choose among all of them.
  init(board: Board, popups: Popups, notices: Notices, swatches: Int, hasColorKeys: Bool = false) {
    self.board = board
    self.popups = popups
    self.notices = notices
    swatchCount = swatches
    self.hasColorKeys = hasColorKeys
  }

  private var controls: PenControls { PenControls(board: board) }

  var commands: [MenuSection: [Command]] { [.pen: colors + [thinner, thicker, settings]] }

  var toolbarItems: [Toolbar.Item] {
    var swatches = controls.swatches()
    if hasColorKeys {
      for (index, color) in colors.enumerated() { swatches[index].tooltip = color.tooltip }
    }
    let shown = swatches.prefix(swatchCount)
    var key = Button(settings, .flat)
    // It shows any colour that has no swatch beside it.
    if !shown.isEmpty, !shown.contains(where: \.isSelected) {
      key.face = controls.face(of: controls.color)
      key.isSelected = true
    }
    return shown.map { Toolbar.Item($0, in: .ink, .high) } + [Toolbar.Item(key, in: .ink)]
  }

  private var settings: Command {
    Command(Name.settings, tr("Pen settings…"), Shortcut("k"), icon: .sliders, ends: .drag) {
      [self] in
      board.startStep()
      popups.present(PenPanel(controls))
    }
  }

  private var colors: [Command] {
    guard hasColorKeys else { return [] }
    return zip(controls.swatches(), "123456789").map { swatch, digit in
      Command(
        Name.color, item: digit, swatch.label, Shortcut(.character(digit)), isOn: swatch.isSelected,
        ends: .drag, run: swatch.action)
    }
  }

  private var thinner: Command {
    Command(Name.thinner, tr("Thinner"), Shortcut("[")) { self.scaleWidth(by: 0.8) }
  }

  private var thicker: Command {
    Command(Name.thicker, tr("Thicker"), Shortcut("]")) { self.scaleWidth(by: 1.25) }
  }

  private func scaleWidth(by factor: Double) {
    let width = (controls.pen.nib.width * factor).clamped(to: Pens.widthRange)
    controls.pen.nib.width = width
    controls.changeSelectedWidths { ($1 * factor).clamped(to: Pens.widthRange) }
    notices.post(Notice(tr("Width \(width.localized(places: 1)) px")))
  }
}

extension Icon {
  fileprivate static let sliders: Icon =
    """
    M4 7.5 L12.5 7.5 M17.5 7.5 L20 7.5 O15 7.5 2.5 M4 16.5 L6.5 16.5 M11.5 16.5 L20 16.5 O9 \
    16.5 2.5
    """
}
