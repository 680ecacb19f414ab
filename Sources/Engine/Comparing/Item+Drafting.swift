import CairoKit
import Document
import Ink

// The parts that sheets and plots are drawn with.
extension Item {
  init(lineThrough points: [Point], width: Double, color: Color) {
    let pen = Pen(color: color, nib: Nib(width: width, isConstant: true), smoothing: .simple)
    self.init(.stroke(Stroke(samples: points.map { Sample(position: $0, time: 0) }, pen: pen)))
  }

  init(paragraph text: String, size: Double, isBold: Bool = false, color: Color, width: Double) {
    let outline = TextLayout(text, size: size, isBold: isBold, wrapWidth: width).outline
    self.init(.lettering(Lettering(text: text, color: color, outline: outline)))
  }
}

extension Color {
  static let quiet = Color(hex: 0x5E6470)
  static let rule = Color(hex: 0xD5D8DE)
}
