import CairoKit
import Editor
import Ink

/// Keeps recent texts shaped, since the same labels are painted again and again.
final class TextCache {
  private struct Request: Hashable {
    let text: String
    let style: TextStyle
    let box: Rect?
  }

  private var layouts: [Request: TextLayout] = [:]

  func layout(_ text: String, style: TextStyle, fitting frame: Rect?) -> TextLayout {
    let request = Request(
      text: text, style: style, box: frame.map { Rect(width: $0.width, height: $0.height) })
    if let known = layouts[request] { return known }
    if layouts.count > 400 { layouts.removeAll() }
    let layout = TextLayout(text, size: style.size, isBold: style.isBold, fitting: request.box)
    layouts[request] = layout
    return layout
  }
}
