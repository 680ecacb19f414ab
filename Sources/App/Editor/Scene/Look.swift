import Document
import Ink

/// What a widget shows, as a value for a painter.
package enum Look: Hashable {
  package enum Surface: Hashable {
    case window, toolbar, drawer, card, scrim, tooltip, divider
    /// The black round a slide.
    case matte
    /// What a toolbar is moved by.
    case grip
    case paneBorder(isDark: Bool = false)
    case notice(Notice.Kind)
  }

  package enum Emphasis: Hashable {
    case normal, primary, destructive
    /// Looks like a button only under the pointer.
    case flat
  }

  /// Which sides of a button touch a neighbour.
  package struct Joins: Hashable {
    package var left = false
    package var right = false

    package init(left: Bool = false, right: Bool = false) {
      self.left = left
      self.right = right
    }
  }

  /// How far some work has come.
  package enum Bar: Hashable {
    case filled(Double)
    /// For work that cannot tell: how far through one sweep the bar is.
    case sweeping(Double)
  }

  case nothing
  case surface(Surface)
  case pane(Serial)
  case label(String, TextStyle)
  case button(icon: Icon?, title: String?, Emphasis, Joins)
  /// A legend's colour, or a score. Without a colour it shows a pen's width.
  case disc(Color?, radius: Double)
  /// An ink, as it looks on its paper.
  case swatch(Color, paper: Color)
  /// A track of these colours, or else one that fills up.
  case slider(Double, colors: [Color])
  /// The text starts at `origin`, measured from the field's corner.
  case field(ShownText, origin: Point)
  case formField(FieldLook)
  /// A picture, and an outline on it. Both are measured from the widget's corner.
  case photo(SharedInk, Transform, outline: [Point])
  case row(String, detail: String, icon: Icon?)
  case preview(SharedInk)
  /// Ink on white paper. The transform takes it to units of layout, from the widget's corner.
  case ink(SharedInk, Transform)
  case outline(Color)
  /// A tint over part of a page, with a word at its right if there is room.
  case wash(Color, caption: String)
  case progress(Bar)
}
