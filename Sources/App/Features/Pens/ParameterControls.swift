import Editor
import Formats
import Ink

extension Column {
  private enum Part: String, WidgetName { case parameter }

  /// A slider or a choice for each parameter. `set` gets the smoothing with the new value.
  mutating func controls(for smoothing: Smoothing, set: @escaping (Smoothing) -> Void) {
    for parameter in smoothing.parameters {
      func change(to value: Double) {
        var changed = smoothing
        changed[parameter] = value
        set(changed)
      }
      if parameter.choices.isEmpty {
        slider(for: parameter, at: smoothing[parameter], set: change)
      } else {
        choice(for: parameter, at: smoothing[parameter], set: change)
      }
    }
  }

  private mutating func choice(
    for parameter: Parameter, at value: Double, set: @escaping (Double) -> Void
  ) {
    choice(
      parameter.choices.enumerated().map { index, word in
        Button(
          Part.parameter["\(parameter.name) \(word)"], tr(kept: word),
          isSelected: Double(index) == value, tooltip: tr(kept: parameter.summary)
        ) { set(Double(index)) }
      })
  }

  private mutating func slider(
    for parameter: Parameter, at value: Double, set: @escaping (Double) -> Void
  ) {
    let lower = parameter.range.lowerBound
    let span = parameter.range.upperBound - lower
    let places = span >= 50 || parameter.isWhole ? 0 : 2
    let words = parameter.name.map { $0 == "-" ? " " : $0 }
    let control = Slider(
      name: Part.parameter[parameter.name],
      label: tr(kept: String(words.prefix(1)).uppercased() + words.dropFirst()),
      fraction: (value - lower) / span, tooltip: tr(kept: parameter.summary)
    ) { fraction, _ in
      let picked = lower + fraction * span
      // The default is sticky, so that it can be found again.
      let isDefault = abs(picked - parameter.defaultValue) < span / 100
      set(isDefault ? parameter.defaultValue : Double(picked.decimal(places: places)) ?? picked)
    }
    let unit = parameter.unit.isEmpty ? "" : " " + tr(kept: parameter.unit).text
    slider(control, value: Wording(verbatim: value.localized(places: places) + unit))
  }
}
