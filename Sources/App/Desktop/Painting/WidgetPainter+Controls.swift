import CairoKit
import Document
import Editor
import Ink

extension WidgetPainter {
  private static let radius: Double = 7

  func paintButton(
    _ button: Widget.Appearance, in frame: Rect, icon: Icon?, title: String?,
    emphasis: Look.Emphasis,
    joins: Look.Joins
  ) {
    let isLoud = button.isEnabled && (emphasis == .primary || emphasis == .destructive)
    var ground = isLoud ? (emphasis == .primary ? Theme.primary : Theme.destructive) : theme.button
    if button.isSelected {
      ground = ground.mixed(with: theme.accent, by: theme.isDark ? 0.24 : 0.17)
    }
    if button.isPressed {
      ground = ground.mixed(with: .black, by: 0.13)
    } else if button.isHovered {
      ground =
        theme.isDark || isLoud
        ? ground.mixed(with: .white, by: 0.09) : ground.mixed(with: theme.text, by: 0.055)
    }
    if emphasis != .flat {
      paintCap(
        in: frame, joins: joins, ground: ground, isSunken: button.isPressed || button.isSelected,
        edge: isLoud ? ground.mixed(with: .black, by: 0.2) : theme.line)
    } else if button.isSelected {
      canvas.fill(.roundedRect(frame, radius: Self.radius), with: theme.accent.withOpacity(0.2))
    } else if button.isHovered || button.isPressed {
      canvas.fill(
        .roundedRect(frame, radius: Self.radius), with: theme.faint(button.isPressed ? 0.16 : 0.08))
    }
    let selected =
      theme.isDark
      ? theme.accent.mixed(with: .white, by: 0.45) : theme.accent.mixed(with: .black, by: 0.2)
    let symbol =
      !button.isEnabled
      ? theme.faint(0.32) : isLoud ? .white : button.isSelected ? selected : theme.text
    if let icon { draw(icon, centeredAt: frame.center, color: symbol) }
    if let title {
      write(title, style: .body.with(alignment: 0.5), in: frame.expanded(by: -3), color: symbol)
    }
    paintChoice(of: button, in: frame)
    paintFocus(of: button, round: frame, radius: Self.radius)
  }

  /// A soft gradient under a light top edge. Where buttons join, one line parts them.
  private func paintCap(
    in frame: Rect, joins: Look.Joins, ground: Color, isSunken: Bool, edge: Color
  ) {
    var shape = frame
    if joins.left { shape.minX -= 2 * Self.radius }
    if joins.right { shape.maxX += 2 * Self.radius }
    let light = ground.mixed(with: .white, by: theme.isDark ? 0.03 : 0.1)
    let dark = ground.mixed(with: .black, by: 0.045)
    let top = frame.origin
    let bottom = Point(x: frame.minX, y: frame.maxY)
    canvas.within(frame) {
      canvas.fill(
        .roundedRect(shape, radius: Self.radius),
        with: .gradient(isSunken ? [dark, light] : [light, dark], from: top, to: bottom))
      let rim: Color =
        isSunken
        ? .black.withOpacity(0.1)
        : .white.withOpacity(theme.isDark || ground.red < 220 ? 0.14 : 0.95)
      canvas.stroke(
        .roundedRect(shape.expanded(by: -1.5 * hairline), radius: Self.radius - 1.5 * hairline),
        with: .gradient(
          [rim, rim.withOpacity(0)], from: top, to: top + Point(x: 0, y: Self.radius)),
        width: hairline)
      outline(shape, radius: Self.radius, color: edge)
      if joins.left {
        canvas.fill(
          Rect(x: frame.minX, y: frame.minY, width: hairline, height: frame.height), with: edge)
      }
    }
  }

  func paintDisc(_ disc: Widget.Appearance, color: Color?, radius: Double, paper: Color? = nil) {
    let center = snapped(disc.frame).center
    let ring = [PathElement].circle(center: center, radius: 11.5)
    if disc.isHovered || disc.isPressed {
      canvas.fill(ring, with: theme.faint(disc.isPressed ? 0.2 : 0.1))
    }
    if disc.isSelected { canvas.stroke(ring, with: theme.accent, width: 1.6) }
    if let color, let paper, (paper == .white) == theme.isDark {
      // The ink was chosen to show on its paper, and may not on controls of the other shade.
      canvas.fill(.circle(center: center, radius: radius + 0.5), with: paper)
      paintEmbossed(color, at: center, radius: radius - 1.5)
    } else if let color {
      paintEmbossed(color, at: center, radius: radius)
    } else {
      canvas.fill(.circle(center: center, radius: radius), with: theme.text)
    }
    paintFocus(of: disc, round: Rect(center: center, radius: 14), radius: 14)
  }

  private func paintEmbossed(_ color: Color, at center: Point, radius: Double) {
    let top = center - Point(x: 0, y: radius)
    let bottom = center + Point(x: 0, y: radius)
    let light = color.mixed(with: .white, by: 0.2)
    let dark = color.mixed(with: .black, by: 0.1)
    canvas.fill(
      .circle(center: center, radius: radius),
      with: .gradient([light, color, dark], from: top, to: bottom))
    canvas.stroke(
      .circle(center: center, radius: radius - 1.4),
      with: .gradient([.white.withOpacity(0.45), .white.withOpacity(0)], from: top, to: center),
      width: 0.9)
    let edge: Color = theme.isDark ? .white.withOpacity(0.32) : .black.withOpacity(0.25)
    canvas.stroke(.circle(center: center, radius: radius - 0.4), with: edge, width: 0.8)
  }

  func paintSlider(_ slider: Widget.Appearance, in frame: Rect, fraction: Double, colors: [Color]) {
    let start = frame.minX + Widget.sliderInset
    let end = frame.maxX - Widget.sliderInset
    let knob = Point(
      x: start.interpolated(to: end, by: fraction.clamped(to: 0...1)), y: frame.center.y)
    let half: Double = colors.isEmpty ? 2 : 5
    var track = snapped(
      Rect(minX: frame.minX, minY: knob.y - half, maxX: frame.maxX, maxY: knob.y + half))
    if colors.isEmpty {
      canvas.fill(
        .roundedRect(track, radius: half), with: theme.faint(theme.isHighContrast ? 0.45 : 0.18))
      track.maxX = knob.x
      canvas.fill(
        .roundedRect(track, radius: half), with: slider.isEnabled ? theme.accent : theme.faint(0.1))
    } else {
      canvas.fill(.roundedRect(track, radius: half), with: .white)
      canvas.fill(
        .roundedRect(track, radius: half),
        with: .gradient(colors, from: Point(x: start, y: 0), to: Point(x: end, y: 0)))
      outline(track, radius: half, color: theme.faint(0.2))
    }
    if slider.isHovered || slider.isPressed {
      canvas.fill(.circle(center: knob, radius: 10.5), with: theme.faint(0.12))
    }
    paintEmbossed(slider.isEnabled ? .white : theme.window, at: knob, radius: 7.5)
    paintFocus(of: slider, round: Rect(center: knob, radius: 10.5), radius: 10.5)
  }

  func paintField(_ field: Widget.Appearance, in frame: Rect, text: ShownText, origin: Point) {
    canvas.fill(.roundedRect(frame, radius: Self.radius), with: theme.well)
    outline(
      frame, radius: Self.radius, color: field.hasFocus ? theme.accent : theme.edge(0.25),
      width: field.hasFocus ? 2 * hairline : nil)
    let corner = frame.origin + origin
    canvas.within(frame.expanded(by: -5)) {
      if field.hasFocus {
        for area in text.selection {
          canvas.fill(snapped(area.offset(by: corner)), with: theme.accent.withOpacity(0.28))
        }
        var caret = snapped(text.caret.offset(by: corner))
        caret.maxX += hairline
        if text.selection.isEmpty { canvas.fill(caret, with: theme.text) }
      }
      write(texts.layout(text.text, style: .body, fitting: nil), at: corner, color: theme.text)
    }
  }

  func paintRow(
    _ row: Widget.Appearance, in frame: Rect, title: String, detail: String, icon: Icon?
  ) {
    if row.isSelected || row.isHovered {
      canvas.fill(
        .roundedRect(frame, radius: 6),
        with: row.isSelected
          ? theme.accent.withOpacity(0.16) : theme.faint(row.isPressed ? 0.15 : 0.07))
    }
    let color = row.isEnabled ? theme.text : theme.faint(0.38)
    var rest = Rect(
      minX: frame.minX + 10, minY: frame.minY + 3, maxX: frame.maxX - 10, maxY: frame.maxY - 3)
    if let icon {
      draw(icon, centeredAt: Point(x: frame.minX + 14, y: frame.center.y), color: theme.accent)
      rest.minX += 20
    }
    write(title, style: .body, in: rest, color: color)
    write(detail, style: .note.with(alignment: 1), in: rest, color: row.isEnabled ? nil : color)
    paintChoice(of: row, in: frame)
    paintFocus(of: row, round: frame, radius: 6)
  }

  func paintPreviewPaper(_ preview: Widget.Appearance, in frame: Rect) {
    canvas.fill(.roundedRect(frame, radius: Self.radius), with: .white)
    let isLit = preview.isHovered || preview.isSelected
    outline(
      frame, radius: Self.radius, color: isLit ? theme.accent : theme.line,
      width: preview.isSelected ? 2 : nil)
    paintFocus(of: preview, round: frame, radius: Self.radius)
  }

  /// It lies on paper, so it is the same in every theme.
  func paintWash(_ wash: Widget.Appearance, in frame: Rect, color: Color, caption: String) {
    let isLit = wash.isSelected || wash.isHovered || wash.hasFocus
    canvas.fill(.roundedRect(frame, radius: 3), with: color.withOpacity(isLit ? 0.2 : 0.12))
    outline(
      frame, radius: 3, color: color.withOpacity(isLit || theme.isHighContrast ? 1 : 0.3),
      width: isLit ? 1.5 : nil)
    let size = texts.layout(caption, style: .note, fitting: nil).bounds
    guard size.width + 12 < frame.width, size.height - 4 < frame.height else { return }
    var line = Rect(center: frame.center, radius: 10)
    line.minX = frame.minX + 5
    line.maxX = frame.maxX - 5
    write(
      caption, style: .note.with(alignment: 1), in: line, color: color.mixed(with: .black, by: 0.15)
    )
  }

  /// With high contrast, a bar along its foot says that it is the chosen one.
  private func paintChoice(of widget: Widget.Appearance, in frame: Rect) {
    guard theme.isHighContrast, widget.isSelected else { return }
    let bar = Rect(x: frame.minX + 4, y: frame.maxY - 5, width: frame.width - 8, height: 3)
    canvas.fill(snapped(bar), with: theme.accent)
  }

  private func paintFocus(of widget: Widget.Appearance, round frame: Rect, radius: Double) {
    guard widget.hasFocus else { return }
    outline(frame, radius: radius, color: theme.accent, width: theme.isHighContrast ? 3.5 : 2)
  }
}
