import CairoKit
import Document
import Ink

extension Color {
  /// Reads a CSS colour in any letter case: a name, 3, 4, 6 or 8 hexadecimal digits after `#`,
  /// `rgb()`, `rgba()`, `hsl()` or `hsla()`.
  package init?(css: String) {
    let text = css.folded
    if text.hasSuffix(")") {
      self.init(function: text.dropLast())
    } else {
      self.init(nameOrHex: text == "transparent" ? "#0000" : text)
    }
  }

  /// Pango reads no functions.
  private init?(function text: Substring) {
    let name = text.prefix { $0 != "(" }
    let arguments = text.dropFirst(name.count + 1).split(maxSplits: 4) {
      $0 == "," || $0 == "/" || $0.isWhitespace
    }
    guard arguments.count == 3 || arguments.count == 4 else { return nil }
    /// From 0 to 1, given as a percentage or as a number up to `full`.
    func share(_ index: Int, of full: Double) -> Double? {
      let isPercentage = arguments[index].hasSuffix("%")
      return Double(decimal: arguments[index].dropLast(isPercentage ? 1 : 0))
        .map { ($0 / (isPercentage ? 100 : full)).clamped(to: 0...1) }
    }

    var shares: [Double]
    switch name {
    case "rgb", "rgba": shares = (0..<3).compactMap { share($0, of: 255) }
    case "hsl", "hsla":
      guard let hue = Double(decimal: arguments[0].dropLast(arguments[0].hasSuffix("deg") ? 3 : 0)),
        let saturation = share(1, of: 100), let lightness = share(2, of: 100)
      else { return nil }
      shares = Self.shares(hue: hue, saturation: saturation, lightness: lightness)
    default: return nil
    }
    guard shares.count == 3, let opacity = arguments.count == 4 ? share(3, of: 1) : 1 else {
      return nil
    }
    shares.append(opacity)
    let bytes = shares.map { UInt8(clamping: Int(saturating: ($0 * 255).rounded())) }
    self.init(red: bytes[0], green: bytes[1], blue: bytes[2], alpha: bytes[3])
  }

  /// Each channel is fullest within 60° of its own hue, and least beyond 120°.
  private static func shares(hue: Double, saturation: Double, lightness: Double) -> [Double] {
    let reach = saturation * min(lightness, 1 - lightness)
    return [0, 120, 240].map { (primary: Double) in
      let angle = abs((hue - primary).remainder(dividingBy: 360))
      return lightness + reach * ((90 - angle) / 30).clamped(to: -1...1)
    }
  }
}
