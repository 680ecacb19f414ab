import CairoKit
import Ink

@testable import Editor
@testable import Features

extension Scene {
  /// Each text that the painter would cut short, break within a word, or draw over another, and
  /// each control that words have pushed off the window.
  var clippedTexts: [String] {
    let texts = widgets.flatMap(PlacedText.all)
    let lost = widgets.filter {
      $0.isControl && $0.appearance.clip == nil && !layout.bounds.contains($0.frame)
    }
    return lost.map { "“\($0.label)” is off the window" }
      + texts.enumerated().compactMap { index, text in
        var rooms = [self[text.widget.parent]?.frame, layout.bounds].compactMap { $0 }
        // What scrolls may lie above or below, and what is on the paper anywhere.
        if text.widget.appearance.clip != nil {
          rooms = rooms.map { Rect(x: $0.minX, y: -1e6, width: $0.width, height: 2e6) }
        }
        let other = texts[..<index].first {
          $0.widget.parent == text.widget.parent && $0.ink.expanded(by: -2).intersects(text.ink)
        }
        if text.isCut { return "“\(text.text)” is cut" }
        if !rooms.allSatisfy({ $0.expanded(by: 1).contains(text.ink) }) {
          return "“\(text.text)” sticks out"
        }
        return other.map { "“\(text.text)” runs into “\($0.text)”" }
      }
  }
}

/// A text in the frame that `WidgetPainter` gives it.
private struct PlacedText {
  let widget: Widget
  let text: String
  let ink: Rect
  let isCut: Bool

  static func all(of widget: Widget) -> [PlacedText] {
    let frame = widget.frame
    var texts: [(String, TextStyle, Rect)] = []
    switch widget.appearance.look {
    case .label(let text, let style): texts = [(text, style, frame)]
    case .button(_, let title?, _, _):
      texts = [(title, .body.with(alignment: 0.5), frame.expanded(by: -3))]
    case .row(let title, let detail, let icon):
      let room = Rect(
        minX: frame.minX + (icon == nil ? 10 : 30), minY: frame.minY + 3, maxX: frame.maxX - 10,
        maxY: frame.maxY - 3)
      texts = [(title, .body, room), (detail, .note.with(alignment: 1), room)]
    default: break
    }
    return texts.filter { !$0.0.isEmpty }.map { PlacedText($0, style: $1, in: $2, of: widget) }
  }

  private init(_ text: String, style: TextStyle, in frame: Rect, of widget: Widget) {
    self.widget = widget
    self.text = text
    var size = style.bounds(of: text).farCorner - Point(x: 1, y: 1)
    var isCut = false
    if size.x > frame.width || text.contains("\n") {
      size =
        TextLayout(text, size: style.size, isBold: style.isBold, fitting: frame).bounds.farCorner
      let whole = TextLayout(text, size: style.size, isBold: style.isBold, wrapWidth: frame.width)
      let words = text.split { " \n/-".contains($0) }
      isCut =
        whole.bounds.height > size.y
        || words.contains { style.bounds(of: String($0)).width - 2 > frame.width }
    }
    self.isCut = isCut
    let spare = frame.farCorner - frame.origin - size
    let origin = frame.origin + Point(x: spare.x * style.alignment, y: spare.y / 2)
    ink = Rect(origin, origin + size)
  }
}
