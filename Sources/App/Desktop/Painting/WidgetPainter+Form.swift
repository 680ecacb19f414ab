import CairoKit
import Document
import Editor
import Ink

extension WidgetPainter {
  /// A page is white in either theme, so its fields do not follow the theme.
  private static let fieldColor: Color = Theme.light.accent

  func paintPhoto(_ ink: SharedInk, fit: Transform, outline: [Point], in frame: Rect) {
    canvas.fill(.roundedRect(frame, radius: 6), with: theme.faint(0.08))
    canvas.within(frame) {
      let place = fit.then(Transform(offset: frame.origin))
      canvas.within(transform: place) { for item in ink.items { canvas.draw(item) } }
      guard !outline.isEmpty else { return }
      let path = [PathElement].polygon(outline.map { $0 + frame.origin })
      canvas.fill(path, with: Self.fieldColor.withOpacity(0.12))
      canvas.stroke(path, with: Self.fieldColor, width: 2)
    }
  }

  func paintFormField(_ widget: Widget.Appearance, in frame: Rect, look: FieldLook) {
    if look.isOpaque { canvas.fill(frame.expanded(by: -hairline), with: .white) }
    if look.isInviting, !widget.hasFocus {
      canvas.fill(frame, with: Self.fieldColor.withOpacity(widget.isHovered ? 0.16 : 0.07))
      if theme.isHighContrast { outline(frame, radius: 1, color: Self.fieldColor) }
    }
    canvas.within(frame) {
      for area in look.selection {
        canvas.fill(snapped(look.transform.apply(area)), with: Self.fieldColor.withOpacity(0.28))
      }
      canvas.within(transform: look.transform) { for item in look.ink.items { canvas.draw(item) } }
      if let caret = look.caret.map(look.transform.apply) {
        canvas.stroke(
          .polyline([caret.origin, caret.farCorner]), with: Self.fieldColor, width: 1.5)
      }
    }
    if widget.hasFocus {
      outline(
        frame.expanded(by: 2), radius: 3, color: Self.fieldColor,
        width: theme.isHighContrast ? 3 : 1.5)
    }
  }
}
