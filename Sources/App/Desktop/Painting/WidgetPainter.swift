import CairoKit
import Document
import Editor
import Ink
import Rendering

/// Draws widgets as vectors, in units of layout, with their edges on whole pixels.
struct WidgetPainter {
  static let shadowReach: Double = 18

  let patch: Patch
  let theme: Theme
  let scale: Double
  let texts: TextCache

  var canvas: Canvas { patch.canvas }
  /// The width of a thin line that is a whole number of pixels.
  var hairline: Double { max(scale.rounded(.down), 1) / scale }

  func paint(_ widget: Widget.Appearance) {
    let toPatch = Transform(scale: scale).then(patch.transform)
    let clip = widget.clip.map { toPatch.apply(snapped($0)) }
    let frame = snapped(widget.frame)
    canvas.within(clip, transform: toPatch) {
      switch widget.look {
      case .nothing, .pane: break
      case .surface(let surface): paint(surface, in: frame, isSelected: widget.isSelected)
      case .label(let text, let style): write(text, style: style, in: frame)
      case .button(let icon, let title, let emphasis, let joins):
        paintButton(widget, in: frame, icon: icon, title: title, emphasis: emphasis, joins: joins)
      case .disc(let color, let radius): paintDisc(widget, color: color, radius: radius)
      case .swatch(let color, let paper): paintDisc(widget, color: color, radius: 8.5, paper: paper)
      case .slider(let fraction, let colors):
        paintSlider(widget, in: frame, fraction: fraction, colors: colors)
      case .field(let text, let origin): paintField(widget, in: frame, text: text, origin: origin)
      case .row(let title, let detail, let icon):
        paintRow(widget, in: frame, title: title, detail: detail, icon: icon)
      case .formField(let look): paintFormField(widget, in: frame, look: look)
      case .photo(let ink, let fit, let outline):
        paintPhoto(ink, fit: fit, outline: outline, in: frame)
      case .preview, .ink: paintPreviewPaper(widget, in: frame)
      case .outline(let color): outline(frame, radius: 3, color: color)
      case .wash(let color, let caption):
        paintWash(widget, in: frame, color: color, caption: caption)
      case .progress(let bar): paintProgress(bar, in: frame)
      }
    }
    if case .preview(let preview) = widget.look, !preview.bounds.isEmpty {
      let room = toPatch.apply(frame.expanded(by: -9))
      let fit = Transform(fitting: preview.bounds, in: room)
      let inside = fit.apply(preview.bounds).integral
      patch.surface.draw(
        preview.items, transform: fit, clip: inside.intersection(clip ?? patch.surface.bounds))
    }
    if case .ink(let ink, let transform) = widget.look {
      let inside = toPatch.apply(frame.expanded(by: -2))
      patch.surface.draw(
        ink.items, transform: transform.then(Transform(offset: frame.origin)).then(toPatch),
        clip: inside.intersection(clip ?? patch.surface.bounds))
    }
  }

  func snapped(_ rect: Rect) -> Rect {
    Rect((rect.origin * scale).rounded / scale, (rect.farCorner * scale).rounded / scale)
  }

  /// Centred in the height of `frame`, and cut short if it does not fit.
  func write(_ text: String, style: TextStyle, in frame: Rect, color: Color? = nil) {
    guard !text.isEmpty, frame.width > 8 else { return }
    let layout = texts.layout(text, style: style, fitting: frame)
    let spare = frame.farCorner - frame.origin - layout.bounds.farCorner
    let origin = frame.origin + Point(x: spare.x * style.alignment, y: spare.y / 2)
    write(layout, at: origin, color: color ?? theme.color(for: style.tone))
  }

  /// With its baseline on a whole pixel.
  func write(_ layout: TextLayout, at origin: Point, color: Color) {
    let drop = Point(x: 0, y: layout.baseline)
    layout.draw(on: canvas, at: ((origin + drop) * scale).rounded / scale - drop, color: color)
  }

  func draw(_ icon: Icon, centeredAt center: Point, color: Color) {
    let fit = Transform(scale: 20 / Icon.size, offset: center - Point(x: 10, y: 10))
    canvas.stroke(icon.path.map { $0.applying(fit) }, with: color, width: 1.45)
  }

  /// A line just inside the edge of a rounded rectangle.
  func outline(_ frame: Rect, radius: Double, color: Color, width: Double? = nil) {
    let width = width ?? hairline
    canvas.stroke(
      .roundedRect(frame.expanded(by: -width / 2), radius: radius - width / 2), with: color,
      width: width)
  }

  private func paint(_ surface: Look.Surface, in frame: Rect, isSelected: Bool) {
    switch surface {
    case .window:
      canvas.fill(frame, with: theme.window)
    case .toolbar:
      canvas.fill(frame, with: theme.bar)
      canvas.fill(
        Rect(y: frame.maxY - hairline, width: frame.width, height: hairline), with: theme.line)
    case .drawer:
      canvas.fill(frame, with: theme.bar)
      canvas.fill(
        Rect(x: frame.minX, y: frame.minY, width: hairline, height: frame.height), with: theme.line)
    case .scrim:
      canvas.fill(frame, with: Color(hex: 0x10131A).withOpacity(theme.isDark ? 0.55 : 0.32))
    case .matte:
      canvas.fill(frame, with: .black)
    case .grip:
      for dot in 0..<6 {
        let place = Point(x: 5 * Double(dot % 2) - 2.5, y: 5 * Double(dot / 2) - 5)
        canvas.fill(.circle(center: frame.center + place, radius: 1.3), with: theme.edge(0.45))
      }
    case .divider:
      canvas.fill(frame, with: theme.edge(0.14))
    case .paneBorder(let isDark):
      canvas.fill(.roundedRect(frame, radius: 7), with: isDark ? DarkPaper.color : .white)
      outline(frame, radius: 7, color: isDark && theme.isDark ? theme.edge(0.25) : theme.line)
      if isSelected {
        outline(
          frame.expanded(by: hairline), radius: 8,
          color: theme.isDark
            ? Theme.primary.mixed(with: .white, by: 0.2) : theme.accent.withOpacity(0.7),
          width: 2 * hairline)
      }
    case .card:
      paintRaised(frame, radius: 11, color: theme.card, edge: theme.edge(0.16))
    case .tooltip:
      canvas.fill(.roundedRect(frame, radius: 6), with: Theme.inverse)
      outline(frame, radius: 6, color: .white.withOpacity(0.16))
    case .notice(let kind):
      let tints: [Notice.Kind: Color] = [
        .error: Color(hex: 0x8F2018), .warning: Color(hex: 0x664A0B),
      ]
      paintRaised(
        frame, radius: 10, color: tints[kind] ?? Theme.inverse, edge: .white.withOpacity(0.14))
    }
  }

  private func paintRaised(_ frame: Rect, radius: Double, color: Color, edge: Color) {
    let drop: Double = 4
    let layers = 7
    // Rings that overlap towards the middle make a soft shadow, without filling what is hidden.
    for layer in 1...layers {
      let reach = (Self.shadowReach - drop) * Double(layer) / Double(layers)
      let ring = frame.offset(by: Point(x: 0, y: drop * Double(layer) / Double(layers))).expanded(
        by: (reach - drop) / 2)
      canvas.stroke(
        .roundedRect(ring, radius: radius + reach / 2),
        with: .black.withOpacity(0.028 - 0.0032 * Double(layer)), width: reach + drop)
    }
    canvas.fill(.roundedRect(frame, radius: radius), with: color)
    outline(frame, radius: radius, color: edge)
  }

  private func paintProgress(_ bar: Look.Bar, in frame: Rect) {
    canvas.fill(frame, with: .white.withOpacity(0.18))
    var lit = frame
    switch bar {
    case .filled(let fraction):
      lit.maxX = frame.minX + fraction * frame.width
    case .sweeping(let phase):
      let length = frame.width / 3
      lit.maxX = frame.minX + phase * (frame.width + length)
      lit.minX = lit.maxX - length
    }
    canvas.fill(lit.intersection(frame), with: Theme.dark.accent)
  }
}

extension Look {
  var castsShadow: Bool {
    switch self {
    case .surface(.card), .surface(.notice): true
    default: false
    }
  }
}
