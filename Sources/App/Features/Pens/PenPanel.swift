import Document
import Editor
import Formats
import Glibc
import Ink

/// Any colour and width, and how the pen answers to the hand.
final class PenPanel: Popup {
  private enum Part: String, WidgetName {
    case color, hue, saturation, brightness, opacity, width, pressure, automatic
  }

  let kind: PopupKind = .panel
  private let controls: PenControls
  /// Kept apart from the pen, since a grey has no hue to go back to.
  private var mix: ColorMix
  private let field: TextEditor

  init(_ controls: PenControls) {
    self.controls = controls
    mix = ColorMix(controls.color)
    field = TextEditor(controls.color.css)
    field.onChange = { [weak self] text in
      guard let color = Color(css: text), color.alpha > 0 else { return }
      self?.mix = ColorMix(color)
      controls.choose(color, joiningStep: true)
    }
  }

  func widget(in context: SceneContext, close: @escaping () -> Void) -> Widget {
    let opener = context.toolbar.children.first { $0.name == PenFeature.Name.settings.name }
    return .card(
      tr("Pen settings"), width: 306, anchor: opener?.frame.center.x,
      toolbar: context.toolbar.frame,
      padding: 14, in: context.layout
    ) { column in
      fillColor(&column)
      column.divider()
      fillNib(&column)
      fillSmoother(&column)
    }
  }

  private func fillColor(_ column: inout Column) {
    let strip = column.take(Button.height + 6)
    column.widgets += controls.swatches { self.show(ColorMix($0), as: $0) }.row(at: strip.origin)
    let frame = Rect(x: column.width - 92, y: strip.minY, width: 92, height: Button.height)
    column.widgets.append(
      .field(Part.color.name, tr("Colour"), editing: field, in: frame, wantsFocus: false))
    column.sliders([
      slider(.hue, tr("Hue"), \.hue), slider(.saturation, tr("Saturation"), \.saturation),
      slider(.brightness, tr("Brightness"), \.brightness),
      slider(.opacity, tr("Opacity"), \.opacity),
    ])
  }

  private func slider(_ part: Part, _ title: Wording, _ channel: WritableKeyPath<ColorMix, Double>)
    -> Slider
  {
    let colors = (0...6).map { stop in
      var sample = part == .hue ? ColorMix(Color(hex: 0xFF0000)) : mix
      sample.opacity = 1
      sample[keyPath: channel] = Double(stop) / 6
      return controls.shown(sample.color)
    }
    return Slider(name: part.name, label: title, fraction: mix[keyPath: channel], colors: colors) {
      [self] fraction, isFinal in
      var mix = mix
      mix[keyPath: channel] = fraction
      // Black has no hue to change, and invisible ink is never what is meant.
      if part == .hue, mix.saturation * mix.brightness < 0.15 {
        mix.saturation = 0.85
        mix.brightness = 0.8
      }
      mix.opacity = max(mix.opacity, 0.05)
      show(mix, as: mix.color)
      controls.choose(mix.color, isFinal: isFinal, joiningStep: true)
    }
  }

  private func fillNib(_ column: inout Column) {
    let controls = controls
    let nib = controls.pen.nib
    let width = Slider(
      name: Part.width.name, label: tr("Width"),
      fraction: Pens.widthRange.logarithmicFraction(of: nib.width)
    ) { fraction, _ in
      controls.pen.nib.width = (Pens.widthRange.logarithmicValue(at: fraction) * 10).rounded() / 10
    }
    let presets = controls.widths
    var beside = Column(width: column.width - presets.naturalWidth - 6)
    beside.slider(width, value: tr("\(nib.width.localized(places: 1)) px"))
    column.widgets += presets.row(at: Point(x: beside.width + 6, y: column.height + 5))
    column.append(beside)
    column.choice(NibKind.allCases.map { $0.button(for: controls) })
    let pressure = Slider(
      name: Part.pressure.name, label: tr("Pressure curve"),
      fraction: Pens.pressureCurveRange.logarithmicFraction(of: nib.pressureCurve),
      isEnabled: !nib.isConstant
    ) { fraction, _ in
      let isEven = abs(fraction - 0.5) < 0.03
      controls.pen.nib.pressureCurve =
        isEven ? 1 : Pens.pressureCurveRange.logarithmicValue(at: fraction)
    }
    let curve = nib.pressureCurve
    column.slider(
      pressure,
      value: curve < 0.95 ? tr("Light hand") : curve > 1.05 ? tr("Heavy hand") : tr("Even"))
  }

  private func fillSmoother(_ column: inout Column) {
    let controls = controls
    let smoother = controls.pen.smoother
    let smoothing = smoother.smoothing(isStylus: true)
    let stylus = tr(kept: smoothing.title)
    if case .byDevice(_, let pointer) = smoother {
      let other = tr(kept: pointer.title)
      column.text(tr("Smoothed by \(stylus) for a stylus, and otherwise by \(other)."), .note)
    } else {
      if smoothing.parameters.contains(where: { $0.name == Smoothing.steadiness.name }) {
        column.controls(for: smoothing) { controls.pen.smoother = smoother.adjusted(to: $0) }
      }
      guard case .chosen = smoother else {
        let summary = tr(
          "Smoothing is automatic: Natural for a stylus, and Fair for a mouse or a finger.")
        return column.text(summary, .note, then: 0)
      }
      column.text(tr("Smoothed by \(stylus), on every device."), .note)
    }
    let back = Button(Part.automatic.name, tr("Go back to Automatic")) {
      controls.pen.smoother = .automatic(steadiness: smoothing[Smoothing.steadiness])
    }
    column.buttons([back])
  }

  private func show(_ mix: ColorMix, as color: Color) {
    self.mix = mix
    field.text = color.css
  }
}

extension ClosedRange<Double> {
  fileprivate func logarithmicFraction(of value: Double) -> Double {
    log(value / lowerBound) / log(upperBound / lowerBound)
  }

  fileprivate func logarithmicValue(at fraction: Double) -> Double {
    lowerBound * pow(upperBound / lowerBound, fraction)
  }
}
