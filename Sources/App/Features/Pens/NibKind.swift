import Editor
import Ink

/// The nibs that the user chooses between.
enum NibKind: String, CaseIterable, WidgetName {
  case plain, fountain, constant

  init(_ nib: Nib) {
    self = nib.isConstant ? .constant : nib.isFountain ? .fountain : .plain
  }

  /// A button that gives `controls` this nib.
  func button(for controls: PenControls) -> Button {
    Button(name, title, isSelected: NibKind(controls.pen.nib) == self, tooltip: summary) {
      controls.pen.nib.isConstant = self == .constant
      controls.pen.nib.isFountain = self == .fountain
    }
  }

  private var title: Wording {
    switch self {
    case .plain: tr("Plain", context: "nib")
    case .fountain: tr("Fountain")
    case .constant: tr("Constant")
    }
  }

  private var summary: Wording {
    switch self {
    case .plain: tr("Width follows pressure, or speed without it")
    case .fountain: tr("Width also follows direction: thick downstrokes and thin joins")
    case .constant: tr("The same width all along")
    }
  }
}
